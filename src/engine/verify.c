#include "engine/verify.h"

#include "engine/pipeline.h"
#include "engine/read_options.h"
#include "engine/recipe_options.h"
#include "read/json/proposal.h"
#include "read/reader.h"
#include "write/verdict.h"

static bool solve_posted(Job *job, Proposal *proposal, ReadOptions *reading, ReportOptions *options,
                         Report *report)
{
    Maze *maze = task_alloc(job->task, 1, sizeof *maze);
    if (!maze || !read_options_take(job, reading) ||
        !read_nested_maze(&proposal->reading, proposal->maze, maze, &report->input))
        return false;
    if (!maze->grid.shape)
        return task_fail(job->task, ERROR_INVALID_MAZE,
                         "The picture has no square grid, so a path through it cannot be judged.");
    read_options_settle(job, maze, &report->input);
    return report_options_fit(job, grid_layout(&maze->grid), options) &&
           pipeline_solve(&(Pipeline){job->task, &job->stopwatch, options}, maze, report);
}

static bool solve_named(Job *job, ReportOptions *options, Report *report)
{
    Recipe recipe;
    return recipe_take_named(job, &recipe) &&
           report_options_fit(job, recipe_layout(&recipe), options) &&
           pipeline_generate(&(Pipeline){job->task, &job->stopwatch, options}, &recipe,
                             &job->params, report);
}

bool run_verify(Job *job)
{
    Task *task = job->task;
    ReadOptions reading = read_options_for_limits(job->limits);
    ReportOptions options = {.writer = &writers[0], .shows_solution = true};
    Proposal proposal;
    Report report = {0};
    Buffer points = {.task = task};
    if (!proposal_open(task, job->body, &reading, &proposal))
        return false;
    bool solved = proposal.maze.size ? solve_posted(job, &proposal, &reading, &options, &report)
                                     : solve_named(job, &options, &report);
    if (!solved || !proposal_read_points(&proposal, report.maze, &points))
        return false;
    Verdict verdict =
        verdict_on(report.maze, BUFFER_ITEMS(&points, Point), BUFFER_COUNT(&points, Point));
    stopwatch_lap(&job->stopwatch, PHASE_READ);
    params_warn_untaken(task, &job->params);
    return write_verdict(task, &verdict, &report, &job->out);
}
