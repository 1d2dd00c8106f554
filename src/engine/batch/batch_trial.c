/*
 * The plan has checked every maze's options, but some limits show only when a maze is made or
 * drawn: a picture's size in pixels, or a point that a smaller grid lacks. Once a stream has begun,
 * such a failure can no longer be its status.
 */
#include "engine/batch/batch_trial.h"

#include "engine/batch/batch_search.h"

/* A filter will keep another maze than this one, so what depends on the seed does not count. */
static void forget_chance(Task *task)
{
    ErrorCode code = task->error.code;
    if (error_blames_request(code) && code != ERROR_LIMIT_EXCEEDED && code != ERROR_OVER_BUDGET &&
        code != ERROR_CONFLICTING_PARAMETERS)
        task_recover(task, code);
}

static bool try_maze(Job *job, const BatchPlan *plan, const Run *run, uint64_t index)
{
    Task part;
    MazeSettings settings;
    Report report;
    Buffer dropped = {.task = &part};
    BatchSearch search = {
        plan, .run = run, .stopwatch = &job->stopwatch, .next = run->first + index,
        .draws = {.passed_over = run->offsets, .passed_before = run->offsets - run->offset}};
    job_renew_deadline(job);
    task_begin_part(&part, job->task);
    if (batch_plan_settings(&part, plan, run, run->offset + index, &settings) &&
        batch_search_make_next(&search, &part, &settings, &report))
        settings.options.writer->write(&part, &report, &settings.options.presentation, &dropped);
    if (plan->is_filtered)
        forget_chance(&part);
    part.warning_count = 0; /* the maze itself will give them */
    return task_end_part(&part, job->task) || batch_plan_blame(job->task, run);
}

bool batch_trial_run(Job *job, const BatchPlan *plan)
{
    for (const Run *run = plan->runs; run < plan->runs + plan->run_count; run++) {
        for (size_t i = 0; i < run->trial_count; i++) {
            /* The very first is made before anything is sent in any case. */
            uint64_t index = run->trials[i].index;
            if (run->first + index > 0 && !try_maze(job, plan, run, index))
                return false;
        }
    }
    return true;
}
