/* A request as a job for the engine, and the job's result as a body and headers. */
#include "api/caching.h"
#include "api/handlers.h"
#include "api/problem_response.h"
#include "api/warning_headers.h"
#include "base/digits.h"
#include "engine/params/query_string.h"

/* Scanning a larger body would hold up an event loop before anything looks at the clock. */
#define QUICK_BODY 65536
#define NANOS_A_BYTE_READ 4

static void add_timings(Response *response, const Stopwatch *stopwatch)
{
    static const char *const names[] = {"generate;dur=", "read;dur=", "solve;dur=", "write;dur="};
    char text[PHASE_COUNT * 48];
    char *at = text;
    for (size_t phase = 0; phase < PHASE_COUNT; phase++) {
        uint64_t micros = (uint64_t)stopwatch->phases[phase] / 1000;
        if (!stopwatch->phases[phase])
            continue;
        at = stpcpy(stpcpy(at, at == text ? "" : ", "), names[phase]);
        at = digits_put_thousandths(digits_put(at, micros / 1000), micros % 1000);
    }
    if (at > text)
        response_add_copy(response, "Server-Timing", (Text){text, (size_t)(at - text)});
}

static void describe(Response *response, const Job *job)
{
    response->content_type = job->format->media_type;
    response->continues = job_continues(job);
    if (job->has_seed) {
        char digits[MAX_DIGITS];
        response_add_copy(response, "Maze-Seed",
                          (Text){digits, (size_t)(digits_put(digits, job->seed) - digits)});
    }
    if (job->outcome && !job->holds_warnings)
        response_add(response, "Maze-Outcome", job->outcome);
    if (job->caution)
        warning_headers_add(job->task, response, &job->caution, 1);
    else if (!job->holds_warnings)
        warning_headers_add(job->task, response, job->task->warnings, job->task->warning_count);
    add_timings(response, &job->stopwatch);
}

/* Within a stream, a problem has to be packed and compressed as the rest is. */
static bool end_stream_with_problem(Call *call, const Job *job, Buffer *out)
{
    Task *task = &call->task;
    Error error = task->error;
    if (error.code == ERROR_NOT_QUICK)
        return false;
    task_recover(task, error.code);
    task_end(task);
    task->pacer = NULL;
    problem_respond(&call->response, &error);
    Text problem = call->response.body;
    return job->format->put_file ? job->format->put_file(out, "problem.json", problem)
                                 : buffer_append(out, problem.data, problem.size);
}

bool route_command(Call *call, Buffer *out)
{
    const Request *request = &call->request;
    const Command *command = routes[call->route].command;
    Task *task = &call->task;
    Job job = command_begin(command, task, &call->service->settings.limits, &call->progress);
    job.lasting = &call->lasting;
    /* The body is gone once a stream has begun. */
    bool has_begun = call->progress.count > 0;
    job.body = has_begun ? TEXT("") : request->body;
    job.has_body = text_equals(request->method, "POST");
    if (!query_parse(task, target_query(request->target), &job.params) ||
        (job.body.size > QUICK_BODY && !task_expect_slow(task)) ||
        !task_expect_work(task, (Nanos)job.body.size * NANOS_A_BYTE_READ))
        return false;

    bool repeatable =
        !job.has_body && command->scope != SCOPE_CATALOG && params_given(&job.params, PARAM_SEED);
    if (!repeatable)
        caching_forbid(&call->response);
    else if (caching_validate(call, params_hash(&job.params, call->route),
                              command_format(command, &job.params)))
        return true;
    if (!command_run(command, &job))
        return has_begun && end_stream_with_problem(call, &job, out);
    if (repeatable && caching_validate_any(call))
        return true;
    /* A cache could take a stream that was cut short for a whole one. */
    if (request->is_http_1_0 && job_continues(&job)) {
        response_reset(&call->response);
        caching_forbid(&call->response);
    }
    describe(&call->response, &job);
    *out = job.out;
    return true;
}
