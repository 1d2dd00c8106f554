#include "engine/pipeline.h"

#include "engine/options/recipe_options.h"
#include "grid/clearance.h"
#include "grid/tiles.h"
#include "transform/tiling.h"

/* NULL unless a trace was asked for. */
static Trace *new_trace(const Pipeline *pipeline)
{
    Trace *trace = pipeline->options->trace ? task_alloc(pipeline->task, 1, sizeof *trace) : NULL;
    if (trace)
        *trace = (Trace){.events.task = pipeline->task};
    return trace;
}

static bool suggest_smaller_radius(Task *task, Maze *maze)
{
    if (tiles_connect(task, &maze->grid, maze->grid.rule) && solve_has_path(task, maze))
        task_warn(task, NOTICE("path_too_narrow", .parameter = "radius"),
                  "There is a way to the goal, but it is too narrow for radius=%g tiles.",
                  maze->radius);
    return task_ok(task) && clearance_apply(task, maze);
}

/*
 * When there is no path, says what stood in the way: via, a lock, the radius or the rule of moves.
 * Of the rules only corners=squeeze is tried, since any other diagonal can be walked in two steps.
 */
static bool explain_no_path(Task *task, Maze *maze)
{
    Rule rule = maze->grid.rule, freest = {.diagonals = true};
    if ((maze->lock_count || maze->via_count) && solve_has_path(task, maze)) {
        if (maze->via_count)
            task_warn(task, NOTICE("via_unreachable", .parameter = "via"),
                      "There is a way to the goal, but none by all the points of via.");
        else
            task_warn(task, NOTICE("door_stays_locked"),
                      "There is a way to the goal, but a door on it cannot be unlocked.");
        return task_ok(task);
    }
    if (maze->clear)
        return suggest_smaller_radius(task, maze);
    if (maze->lock_count || maze->via_count || !grid_can(&maze->grid, GRID_TAKES_RULE) ||
        (rule.diagonals && rule.corners == CORNERS_SQUEEZE))
        return task_ok(task);
    if (tiles_connect(task, &maze->grid, freest) && solve_has_path(task, maze)) {
        if (rule.diagonals)
            task_warn(task, NOTICE("path_needs_squeeze", .parameter = "corners"),
                      "No path with corners=%s; corners=squeeze finds one.",
                      corners_names[rule.corners]);
        else if (rule.corners == CORNERS_SQUEEZE)
            task_warn(task, NOTICE("path_needs_diagonals", .parameter = "moves"),
                      "No path with moves=4; moves=8 finds one.");
        else
            task_warn(task, NOTICE("path_needs_squeeze", .parameter = "moves"),
                      "No path with moves=4; moves=8 with corners=squeeze finds one.");
    }
    return task_ok(task) && tiles_connect(task, &maze->grid, rule);
}

/* They describe the maze as it was made, whatever the encoding, the solver, the locks and via. */
static bool add_stats(Task *task, const Maze *maze, Report *report)
{
    Solution shortest;
    Stats *stats = task_alloc(task, 1, sizeof *stats);
    Maze unlocked = *maze;
    unlocked.lock_count = unlocked.via_count = 0;
    if (!stats || !solve(task, &unlocked, NULL, NULL, &shortest) ||
        !stats_measure(task, maze, shortest.path, stats))
        return false;
    task_free(task, shortest.path.cells);
    report->stats = stats;
    return true;
}

static Maze *as_tiles(Task *task, const Maze *cells, const ReportOptions *options)
{
    Maze *tiles = task_alloc(task, 1, sizeof *tiles);
    Tiling tiling = {options->rule, options->corridor};
    walls_doorways(cells, tiling.doorways);
    for (size_t i = 0; i < MAX_DOORWAYS && !cells->chunk && !options->presentation.openings; i++)
        tiling.doorways[i].cell = NO_CELL;
    return tiles && tiling_apply(task, cells, &tiling, tiles) ? tiles : NULL;
}

bool pipeline_solve(const Pipeline *pipeline, Maze *maze, Report *report)
{
    Task *task = pipeline->task;
    const ReportOptions *options = pipeline->options;
    if (options->stats && !add_stats(task, maze, report))
        return false;
    ErrorCode misplaced = report->algorithm ? ERROR_INVALID_PARAMETER : ERROR_INVALID_ENDPOINT;
    if (!path_options_place_via(task, &options->path_options, misplaced, maze))
        return false;
    bool surely_solvable = report->algorithm && grid_can(&maze->grid, GRID_HAS_THIN_WALLS) &&
                           !options->path_options.has_radius;
    maze = options->to_tiles ? as_tiles(task, maze, options) : maze;
    if (!maze || !path_options_apply_radius(task, &options->path_options, maze))
        return false;
    Trace *solving = new_trace(pipeline);
    report->maze = maze;
    report->solving = solving;
    report->shows_solution = options->shows_solution;
    report->solution = (Solution){.outcome = OUTCOME_SOLVED};
    if (surely_solvable && !options->needs_path)
        return true;
    if (!solve(task, maze, options->solver, solving, &report->solution) ||
        (report->solution.outcome == OUTCOME_NO_PATH && !explain_no_path(task, maze)))
        return false;
    stopwatch_lap(pipeline->stopwatch, PHASE_SOLVE);
    return true;
}

Maze *pipeline_make(const Pipeline *pipeline, const Recipe *recipe, Report *report)
{
    Task *task = pipeline->task;
    Maze *maze = task_alloc(task, 1, sizeof *maze);
    Trace *carving = new_trace(pipeline);
    if (!maze || !recipe_make(task, recipe, carving, maze))
        return NULL;
    stopwatch_lap(pipeline->stopwatch, PHASE_GENERATE);
    *report = (Report){.algorithm = recipe->generator->name,
                       .seed = recipe->seed,
                       .needs_mask = recipe->mask.dots != NULL,
                       .carving = carving,
                       .carved = &maze->grid};
    return maze;
}

bool pipeline_generate(const Pipeline *pipeline, const Recipe *recipe, const Params *params,
                       Report *report)
{
    Maze *maze = pipeline_make(pipeline, recipe, report);
    if (!maze || !pipeline_solve(pipeline, maze, report))
        return false;
    report->query = recipe_query(pipeline->task, recipe, params);
    return task_ok(pipeline->task);
}
