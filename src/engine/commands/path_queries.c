/* Reads or makes the maze once, has its queries answered, and writes the reply. */
#include "engine/commands/path_queries.h"

#include "engine/commands/query_rounds.h"
#include "engine/options/read_options.h"
#include "engine/options/recipe_options.h"
#include "engine/pipeline.h"
#include "read/reader.h"
#include "write/data/arrays.h"
#include "write/data/document.h"

static bool make_maze(Job *job, Recipe *recipe, Maze *maze, Report *report)
{
    Pipeline pipeline = {job->task, &job->stopwatch, &(ReportOptions){0}};
    const Maze *made =
        recipe_take_seeded(job, recipe) ? pipeline_make(&pipeline, recipe, report) : NULL;
    if (!made)
        return false;
    *maze = *made;
    maze->start = NO_CELL;
    maze->goal_count = 0;
    return true;
}

static bool read_posted_maze(Job *job, ReadOptions *reading, Queries *queries, Maze *maze,
                             Report *report)
{
    if (reading->has_start || reading->has_goal || reading->has_start_pixel ||
        reading->has_goal_pixel)
        task_warn(job->task, NOTICE("ends_ignored"),
                  "Each query has its own ends, so those of the parameters were ignored.");
    /* With both ends stated, no reader looks for them. */
    reading->is_for_queries = reading->has_start = reading->has_goal = true;
    if (!(job->queries.data
              ? read_maze(job->task, job->body, reading, maze, &report->input)
              : read_nested_maze(&queries->reading, queries->maze, maze, &report->input)))
        return false;
    if (!maze->grid.shape)
        return task_fail(job->task, ERROR_INVALID_MAZE,
                         "The picture has no square grid, so it cannot take queries.");
    read_options_take_used(job, maze, &report->input);
    return true;
}

static bool take_options(Job *job, size_t count, ReportOptions *options)
{
    Params *params = &job->params;
    if (params_number(params, PARAM_FORMAT) != 0)
        return task_fail_for(job->task, ERROR_CONFLICTING_PARAMETERS, "format",
                             "The results of queries can be written only as JSON.");
    options->shows_solution = params_number(params, PARAM_SOLUTION) != 0;
    options->presentation.hides_path =
        !params_take_if(params, PARAM_PATH, options->shows_solution).number ||
        !options->shows_solution;
    if (params_given(params, PARAM_SOLVER))
        options->solver = &solvers[params_number(params, PARAM_SOLVER)];
    if (params_given(params, PARAM_ENCODING))
        task_warn(job->task, NOTICE("parameter_ignored", .parameter = "encoding"),
                  "encoding has no effect on queries, which are in the maze's own cells or "
                  "tiles. To ask of a maze's tiles, post those.");
    params_take(params, PARAM_ENCODING);
    params_take_if(params, PARAM_GRID, !params_peek(params, PARAM_GRID).number);
    return count <= MAX_QUERIES || !job->limits->has_quotas ||
           task_fail_for(job->task, ERROR_LIMIT_EXCEEDED, "queries",
                         "There are %zu queries; the limit is %d. Send them in several requests.",
                         count, MAX_QUERIES);
}

/* The usual advice, a smaller maze, would not help. */
static bool reword_failure(Task *task, size_t done, size_t count)
{
    if (done && task_recover(task, ERROR_TIMEOUT))
        return task_fail(task, ERROR_TIMEOUT,
                         "Time ran out after %zu of the %zu queries. Send fewer at once.", done,
                         count);
    if (done && task_recover(task, ERROR_OVER_BUDGET))
        return task_fail_with(task, FACTS(ERROR_OVER_BUDGET, .remedy = REMEDY_RAISE_MAX_MEMORY),
                              "The results need more memory than one job may use. Add path=false, "
                              "or send fewer queries at once.");
    return false;
}

bool run_queries(Job *job, ReadOptions *reading, Queries *queries)
{
    Task *task = job->task;
    ReportOptions options = {0};
    Recipe recipe = {0}; /* of a maze that is named rather than posted */
    Maze maze = {0};
    Report report = {0};
    bool is_named = !job->queries.data && !queries->maze.size;
    if (!take_options(job, queries->count, &options) ||
        !(is_named ? make_maze(job, &recipe, &maze, &report)
                   : read_posted_maze(job, reading, queries, &maze, &report)))
        return false;
    PathOptions path_options = path_options_take(&job->params, grid_layout(&maze.grid));
    if (!queries_check_map(queries, task, &maze.grid) ||
        !path_options_place_via(task, &path_options, ERROR_INVALID_ENDPOINT, &maze) ||
        !path_options_apply_radius(task, &path_options, &maze))
        return false;
    if (is_named)
        report.query = recipe_query(task, &recipe, &job->params);
    QueryResults results;
    query_rounds_run(job, queries, &maze, &options, report.input.world, &results);
    report.maze = &maze;
    params_warn_untaken(task, &job->params);
    if (!task_ok(task) || !write_results(task, &report, arrays_close(&results.list), &job->out))
        return reword_failure(task, results.count, queries->count);
    stopwatch_lap(&job->stopwatch, PHASE_WRITE);
    return true;
}
