/*
 * Reads or makes the maze once, prepares it if that will pay, and then answers each query in a task
 * of its own. A query that is at fault gets a problem in place of its result, and the rest go on.
 */
#include "engine/commands/path_queries.h"

#include "engine/options/read_options.h"
#include "engine/options/recipe_options.h"
#include "engine/pipeline.h"
#include "grid/clearance.h"
#include "grid/tiles.h"
#include "read/reader.h"
#include "solve/prepared/prepared_map.h"
#include "transform/path_points.h"
#include "write/data/arrays.h"
#include "write/data/document.h"
#include "write/data/problem.h"
#include "write/data/world_route.h"

/* A maze that is ready for searches. A Moving AI map has two: a start on water opens the water. */
typedef struct {
    Maze maze;
    PreparedMap *map; /* NULL until it is needed */
} Searchable;

typedef struct {
    Job *job;
    Queries *queries;
    ReportOptions options;
    Recipe recipe;           /* of a maze that is named rather than posted */
    const WorldFrame *world; /* NULL unless the queries are in metres */
    Searchable land, water;
    Buffer results;
} QueryRun;

static bool make_maze(QueryRun *self, Report *report)
{
    Job *job = self->job;
    Pipeline pipeline = {job->task, &job->stopwatch, &(ReportOptions){0}};
    const Maze *made = recipe_take_seeded(job, &self->recipe)
                           ? pipeline_make(&pipeline, &self->recipe, report)
                           : NULL;
    if (!made)
        return false;
    self->land.maze = *made;
    self->land.maze.start = NO_CELL;
    self->land.maze.goal_count = 0;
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

/* NULL if the job has failed. */
static Searchable *searchable_from(QueryRun *self, Point start)
{
    Task *task = self->job->task;
    Searchable *searchable = tiles_is_water(&self->land.maze, start) ? &self->water : &self->land;
    if (!searchable->maze.grid.shape) {
        searchable->maze = self->land.maze;
        if (!tiles_open_water(task, &searchable->maze) || !clearance_apply(task, &searchable->maze))
            return NULL;
    }
    if (!searchable->map && prepared_map_suits(&searchable->maze, self->options.solver))
        searchable->map = prepared_map_create(task, &searchable->maze, self->queries->count);
    return task_ok(task) ? searchable : NULL;
}

/* `maze` becomes the query's own, with its ends. */
static bool solve_next(QueryRun *self, Task *task, Maze *maze, Solution *solution)
{
    Point start, goal;
    if (!queries_next(self->queries, task, &self->land.maze.grid, &start, &goal))
        return false;
    const Searchable *searchable = searchable_from(self, start);
    if (!searchable ||
        !path_points_check(task, &searchable->maze, "start", start, ERROR_INVALID_ENDPOINT) ||
        !path_points_check(task, &searchable->maze, "goal", goal, ERROR_INVALID_ENDPOINT))
        return false;
    *maze = searchable->maze;
    maze->start = grid_cell(&maze->grid, start);
    if (!maze_set_goal(task, maze, grid_cell(&maze->grid, goal)))
        return false;
    bool needs_path = !self->options.presentation.hides_path || self->world;
    return searchable->map ? prepared_map_solve(searchable->map, maze->start, maze->goals[0],
                                                needs_path, solution)
                           : solve(task, maze, self->options.solver, NULL, solution);
}

/* Clears the task's error, and returns the result that reports it. */
static cJSON *failed_result(Task *task)
{
    Error error = task->error;
    task_recover(task, error.code);
    cJSON *result = json_create(task);
    problem_fill(task, json_add_object(result, "error"), &error, NULL);
    return result;
}

static bool put_result(QueryRun *self, Task *task)
{
    Maze maze;
    Report report = {&maze, .shows_solution = self->options.shows_solution,
                     .input.world = self->world};
    bool is_solved = solve_next(self, task, &maze, &report.solution);
    stopwatch_lap(&self->job->stopwatch, PHASE_SOLVE);
    if (!task_ok(self->job->task) || !error_blames_request(task->error.code))
        return false;
    cJSON *result = is_solved ? json_create(task) : failed_result(task);
    if (is_solved) {
        json_add_raw(result, "start", arrays_point(task, &maze.grid, maze.start));
        json_add_raw(result, "goal", arrays_point(task, &maze.grid, maze.goals[0]));
        document_add_outcome(task, result, &report, &self->options.presentation);
        world_route_add(task, result, &report, &self->options.presentation);
    }
    if (!json_print(result, &self->results))
        return false;
    self->results.data[self->results.size - 1] = ',';
    stopwatch_lap(&self->job->stopwatch, PHASE_WRITE);
    return true;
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
    QueryRun self = {job, queries, .results.task = task};
    Maze *maze = &self.land.maze;
    Report report = {0};
    bool is_named = !job->queries.data && !queries->maze.size;
    if (!take_options(job, queries->count, &self.options) ||
        !(is_named ? make_maze(&self, &report)
                   : read_posted_maze(job, reading, queries, maze, &report)))
        return false;
    self.world = report.input.world;
    PathOptions path_options = path_options_take(&job->params, grid_layout(&maze->grid));
    if (!queries_check_map(queries, task, &maze->grid) ||
        !path_options_place_via(task, &path_options, ERROR_INVALID_ENDPOINT, maze) ||
        !path_options_apply_radius(task, &path_options, maze))
        return false;
    if (is_named)
        report.query = recipe_query(task, &self.recipe, &job->params);
    buffer_put(&self.results, "[");
    size_t done = 0;
    for (; done < queries->count && task_continue(task); done++) {
        Task part;
        task_begin_part(&part, task);
        put_result(&self, &part);
        task_end_part(&part, task);
    }
    report.maze = maze;
    params_warn_untaken(task, &job->params);
    if (!task_ok(task) || !write_results(task, &report, arrays_close(&self.results), &job->out))
        return reword_failure(task, done, queries->count);
    stopwatch_lap(&job->stopwatch, PHASE_WRITE);
    return true;
}
