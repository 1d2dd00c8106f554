/* Runs a request a part at a time: from its query to a job, and from the job to bytes. */
#include "library/result.h"

#include "engine/params/query_string.h"

#include <locale.h>

/* What a quick run may take before it gives up. */
#define QUICK_TIME (2 * MILLISECOND)

const char *advice_for_queries(Remedy remedy)
{
    static const char *const sentences[REMEDY_COUNT] = {
        [REMEDY_NAME_WALLS] =
            "If it is one, name the wall characters with wall=, as in wall=%23 for #.",
        [REMEDY_GIVE_ENDS] = "Give the endpoints with start=x,y&goal=x,y.",
        [REMEDY_GIVE_PIXELS] = "Point at the ends with start_pixel=x,y&goal_pixel=x,y.",
        [REMEDY_NAME_MAZE] = "Put it in the query, as in w=18&h=10&seed=5.",
        [REMEDY_USE_FULL_BUILD] = "The full build can.",
        [REMEDY_RETRY] = "Try again shortly.",
    };
    return sentences[remedy];
}

void result_begin(mazed_result *result, Budget *budget, Limits limits)
{
    memset(result, 0, offsetof(mazed_result, job));
    result->options =
        (RunOptions){.limits = limits, .budget = budget, .advisor = advice_for_queries};
    result->part = (Part){.media_type = "", .data = TEXT("")};
    task_begin(&result->task, budget);
    task_begin(&result->lasting, budget);
}

void result_end(mazed_result *result)
{
    task_end(&result->task);
    task_end(&result->lasting);
}

Task *result_renew_task(mazed_result *result)
{
    const RunOptions *options = &result->options;
    Task *task = &result->task;
    task_end(task);
    task_begin(task, options->budget);
    task->quick = options->quick;
    task->pacer = options->pacer;
    task->cores = options->cores;
    task->cancelled = &result->cancelled;
    task->deadline = options->quick ? clock_now() + QUICK_TIME : limits_deadline(&options->limits);
    return task;
}

void result_fail(mazed_result *result, const Error *error)
{
    task_end(&result->task);
    Text problem = problem_print(error, result->options.advisor(error->remedy), result->problem);
    ErrorCode code = problem.size ? error->code : ERROR_OUT_OF_MEMORY;
    result->part = (Part){(int)problem_status(code), PROBLEM_MEDIA_TYPE,
                          problem.size ? problem : TEXT(NO_MEMORY_PROBLEM), true};
}

static bool check_request(Task *task, const RunOptions *options)
{
    if (!options->command)
        return task_fail(task, ERROR_NOT_FOUND,
                         "There is no such command. Use maze, mazes, solve, verify or algorithms.");
    if (options->body.data && !options->command->body)
        return task_fail(task, ERROR_METHOD_NOT_ALLOWED, "%s takes no body.",
                         options->command->name);
    return MAX(options->body.size, options->queries.size) <= options->limits.max_body ||
           task_fail_with(task, FACTS(ERROR_BODY_TOO_LARGE, .limit = options->limits.max_body),
                          "The body is larger than the limit of %zu bytes.",
                          options->limits.max_body);
}

static bool run_job(mazed_result *result)
{
    const RunOptions *options = &result->options;
    Task *task = result_renew_task(result);
    /* It may have been cancelled while it waited for a thread. */
    if ((!task->quick && !task_continue(task)) || !check_request(task, options))
        return false;
    Job *job = &result->job;
    *job = command_begin(options->command, task, &options->limits, &result->progress);
    job->lasting = &result->lasting;
    job->on_progress = options->on_progress;
    job->has_body = options->body.data != NULL;
    job->queries = options->queries;
    /* A batch has copied what it needs of the body by the end of its first part. */
    if (job->has_body && !result->progress.count)
        job->body = options->body;
    if (!query_parse(task, options->query, &job->params))
        return false;
    job->format = command_format(options->command, &job->params);
    if (options->wants_job && !options->wants_job(result, job))
        return task_ok(task);
    if (!command_run(options->command, job))
        return false;
    buffer_string(&job->out);
    return task_ok(task);
}

bool mazed_next(mazed_result *result)
{
    if (!result || result->part.is_last)
        return false;
    /* Else printf and strtod would take a decimal comma from the host program's locale. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), hosts = uselocale(plain);
    Progress before = result->progress;
    if (run_job(result)) {
        const Job *job = &result->job;
        result->part =
            (Part){200, job->format->media_type, buffer_text(&job->out), !job_continues(job)};
    } else {
        result->progress = before;
        result_fail(result, &result->task.error);
    }
    uselocale(hosts);
    freelocale(plain);
    return true;
}
