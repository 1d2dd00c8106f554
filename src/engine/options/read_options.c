#include "engine/options/read_options.h"

#include "engine/options/picture_options.h"
#include "engine/options/robot_map_options.h"
#include "engine/options/shared_options.h"
#include "image/signature.h"
#include "read/reader.h"

ReadOptions read_options_for_limits(const Limits *limits)
{
    return (ReadOptions){.rule = NO_RULE_CHOICE,
                         .robot_map = USUAL_ROBOT_MAP_OPTIONS,
                         .max_cells = limits->max_cells,
                         .max_pixels = limits_max_pixels(limits)};
}

void read_options_take_page(Job *job, ReadOptions *options)
{
    if (params_given(&job->params, PARAM_PAGE) && vector_format_of(job->body) == VECTOR_PDF)
        options->page = params_number(&job->params, PARAM_PAGE);
}

bool read_options_take(Job *job, ReadOptions *options)
{
    Params *params = &job->params;
    *options = read_options_for_limits(job->limits);
    Place start = place_take(params, PARAM_START), goal = place_take(params, PARAM_GOAL);
    if (start.kind > PLACE_POINT || goal.kind > PLACE_POINT)
        return task_fail_with(job->task,
                              FACTS(ERROR_INVALID_PARAMETER,
                                    .parameter = start.kind > PLACE_POINT ? "start" : "goal",
                                    .reason = "end_not_a_point"),
                              "For a posted maze, start and goal must be points, as in start=0,0.");
    options->has_start = start.kind == PLACE_POINT;
    options->has_goal = goal.kind == PLACE_POINT;
    options->start = start.point;
    options->goal = goal.point;
    options->wall = params_peek(params, PARAM_WALL).text;
    options->layer = params_peek(params, PARAM_LAYER).text;
    options->is_line = job->is_line;
    read_options_take_page(job, options);
    options->values_are_costs = params_given(params, PARAM_COSTS);
    options->unknown_is_floor = params_peek(params, PARAM_UNKNOWN).number;
    options->rule = rule_peek(params);
    if (params_given(params, PARAM_INPUT))
        options->reader = &readers[params_number(params, PARAM_INPUT)];
    return robot_map_options_peek(job, options) && picture_options_peek(job, options);
}

void read_options_take_used(Job *job, const Maze *maze, const Provenance *input)
{
    const Grid *grid = &maze->grid;
    if (input->picture) {
        params_take(&job->params, PARAM_START_PIXEL);
        params_take(&job->params, PARAM_GOAL_PIXEL);
        params_take(&job->params, PARAM_OPEN_PIXEL);
    }
    if (grid->shape && grid_can(grid, GRID_TAKES_RULE))
        rule_take(&job->params, grid->rule);
    params_take_if(&job->params, PARAM_WALL,
                   input->picture ? !input->is_occupancy
                                  : input->has_layers || !grid_can(grid, GRID_HAS_THIN_WALLS));
    params_take_if(&job->params, PARAM_LAYER, input->has_layers);
    robot_map_options_take_used(&job->params, input);
    params_take_if(&job->params, PARAM_COSTS, maze->terrain && !maze->terrain->spelling.size);
    stopwatch_lap(&job->stopwatch, PHASE_READ);
}
