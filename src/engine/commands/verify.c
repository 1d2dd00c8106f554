#include "engine/commands/verify.h"

#include "engine/options/read_options.h"
#include "engine/options/recipe_options.h"
#include "engine/params/precedence.h"
#include "engine/params/query_string.h"
#include "engine/pipeline.h"
#include "grid/moves.h"
#include "read/json/submitted_path.h"
#include "read/reader.h"
#include "solve/progress.h"
#include "write/data/verdict_document.h"

static bool solve_posted(Job *job, SubmittedPath *submitted, ReadOptions *reading,
                         ReportOptions *options, Report *report)
{
    Maze *maze = task_alloc(job->task, 1, sizeof *maze);
    if (!maze || !read_options_take(job, reading) ||
        !read_nested_maze(&submitted->reading, submitted->maze, maze, &report->input))
        return false;
    if (!maze->grid.shape)
        return task_fail(job->task, ERROR_INVALID_MAZE,
                         "The picture has no square grid, so a path through it cannot be judged.");
    read_options_take_used(job, maze, &report->input);
    return report_options_fit(job, grid_layout(&maze->grid), options) &&
           pipeline_solve(&(Pipeline){job->task, &job->stopwatch, options}, maze, report);
}

static bool solve_named(Job *job, ReportOptions *options, Report *report)
{
    Recipe recipe;
    return recipe_take_seeded(job, &recipe) &&
           report_options_fit(job, recipe_layout(&recipe), options) &&
           pipeline_generate(&(Pipeline){job->task, &job->stopwatch, options}, &recipe,
                             &job->params, report);
}

/* A body's "query", or a whole link to /maze, names the maze. It overrules the request's own. */
static bool take_query(Job *job, Text query)
{
    Params own = params_begin(job->task, SCOPE_VERIFY, job->limits);
    if (memchr(query.data, '?', query.size))
        text_split(&query, '?');
    if (!query_parse(job->task, query, &own) ||
        !params_inherit(&own, &job->params, params_supersede))
        return false;
    /* A document's query may name a solver, which has no effect here but is no mistake. */
    params_take(&own, PARAM_SOLVER);
    job->params = own;
    return true;
}

static Verdict judge(Task *task, const Maze *maze, Walk *walk)
{
    Point *points = BUFFER_ITEMS(&walk->points, Point),
          start = grid_point(&maze->grid, maze->start);
    size_t count = BUFFER_COUNT(&walk->points, Point);
    if (walk->unreadable.data)
        return (Verdict){.fault = FAULT_UNREADABLE,
                         walk->moves.size + 1,
                         start,
                         start,
                         maze->grid.levels > 1,
                         .unreadable = walk->unreadable};
    Verdict verdict = verdict_on(maze, points, count);
    if (!verdict.fault || !walk->may_be_transposed)
        return verdict;
    route_transpose(walk);
    Verdict transposed = verdict_on(maze, points, count);
    if (!transposed.reached_goal) {
        route_transpose(walk);
        return verdict;
    }
    task_warn(task, NOTICE("points_transposed"),
              "The points were read as (row, column), as in tokens, since (x, y) does not fit.");
    return transposed;
}

/* A route that cannot be read has no legal part. */
static bool measure_progress(Task *task, const Report *report, const Walk *walk, Verdict *verdict)
{
    if (verdict->fault == FAULT_UNREADABLE || verdict->fault == FAULT_WRONG_START)
        return true;
    return progress_of(task, report->maze, &report->solution, BUFFER_ITEMS(&walk->points, Point),
                       verdict->fault ? verdict->fault_step : verdict->steps + 1,
                       &verdict->progress);
}

/* Points are spelt as moves for as long as each is a neighbour of the one before. */
static const char *spell_route(Task *task, const Grid *grid, Walk *walk)
{
    const Point *points = BUFFER_ITEMS(&walk->points, Point);
    size_t count = walk->moves.size ? 0 : BUFFER_COUNT(&walk->points, Point);
    for (size_t i = 1; i < count && grid_contains(grid, points[i - 1]); i++) {
        int direction =
            grid_contains(grid, points[i]) ? grid_direction(grid, points[i - 1], points[i]) : -1;
        if (direction < 0)
            break;
        buffer_append(&walk->moves,
                      &(uint8_t){(uint8_t)moves_in_direction(grid, (unsigned)direction)}, 1);
    }
    Buffer route = {.task = task};
    moves_write(grid, BUFFER_ITEMS(&walk->moves, uint8_t), walk->moves.size, &route);
    return buffer_string(&route);
}

bool run_verify(Job *job)
{
    Task *task = job->task;
    ReadOptions reading = read_options_for_limits(job->limits);
    ReportOptions options = {.writer = &writers[0], .needs_path = true};
    SubmittedPath submitted;
    Report report = {0};
    Walk walk = {.points.task = task, .moves.task = task};
    reading.is_line = job->is_line;
    if (!submitted_path_open(task, job->body, &reading, &submitted) ||
        (submitted.query.size && !take_query(job, submitted.query)))
        return false;
    bool solved = submitted.maze.size ? solve_posted(job, &submitted, &reading, &options, &report)
                                      : solve_named(job, &options, &report);
    if (!solved || !submitted_path_read_walk(&submitted, report.maze, &walk))
        return false;
    Verdict verdict = judge(task, report.maze, &walk);
    verdict.is_of_reply = submitted.reply.size > 0;
    if (verdict.is_of_reply && !walk.unreadable.data)
        verdict.route = spell_route(task, &report.maze->grid, &walk);
    stopwatch_lap(&job->stopwatch, PHASE_READ);
    if (!measure_progress(task, &report, &walk, &verdict))
        return false;
    params_warn_untaken(task, &job->params);
    return write_verdict(task, &verdict, &report, &job->out);
}
