#include "engine/commands/choices.h"

#include "engine/params/query_string.h"

/* ERROR_NONE if the job can be done with the choice. Its output and its warnings are dropped. */
static ErrorCode try_choice(const Job *failed, bool (*run)(Job *job), const Choice *choice)
{
    Task task;
    task_begin_part(&task, failed->task);
    Job job = *failed;
    job.task = &task;
    job.out = (Buffer){.task = &task};
    if (params_copy(&task, &failed->params, &job.params) &&
        query_parse(&task, text_of(choice->query), &job.params))
        run(&job);
    task_end(&task);
    return task.error.code;
}

bool run_and_check_choices(Job *job, bool (*run)(Job *job))
{
    Task *task = job->task;
    if (run(job) && task_ok(task))
        return true;
    Error *error = &task->error;
    /* A batch takes too long to make again, and takes no parameter of a reader. */
    size_t offered = task_ok(task) || job->params.scope == SCOPE_MAZES ? 0 : error->choice_count;
    error->choice_count = 0;
    for (size_t i = 0; i < offered; i++) {
        ErrorCode outcome = try_choice(job, run, &error->choices[i]);
        if (outcome == ERROR_NOT_QUICK) {
            task_recover(task, error->code);
            return task_fail(task, ERROR_NOT_QUICK, "The choices are not quick to try.");
        }
        if (outcome == ERROR_NONE)
            error->choices[error->choice_count++] = error->choices[i];
    }
    return false;
}
