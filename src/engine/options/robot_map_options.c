#include "engine/options/robot_map_options.h"

#include "engine/params/point_text.h"
#include "read/formats/ros/occupancy.h"
#include "read/reader.h"

static bool has_metres(const Params *params)
{
    return params_peek(params, PARAM_UNITS).number == UNITS_METRES;
}

static double decimal_or(const Params *params, ParamId id, double otherwise)
{
    return params_given(params, id) ? params_peek(params, id).decimal : otherwise;
}

static WorldFrame frame_of(const Params *params)
{
    WorldFrame world = {decimal_or(params, PARAM_RESOLUTION, 0)};
    if (params_given(params, PARAM_ORIGIN))
        param_to_pose(params_peek(params, PARAM_ORIGIN).text, &world);
    return world;
}

WorldFrame robot_map_options_world(const Params *params)
{
    return has_metres(params) && params_was_taken(params, PARAM_UNITS) ? frame_of(params)
                                                                       : (WorldFrame){0};
}

bool robot_map_options_place(Task *task, const char *name, Text *places, Vector *place)
{
    return param_next_place(places, place) ||
           task_fail_for(task, ERROR_INVALID_PARAMETER, name,
                         "With units=metres, a point of %s is two numbers, as in -1.5,2.25.", name);
}

static bool peek_end(Job *job, ParamId id, const char *name, Vector *place)
{
    Value value = params_peek(&job->params, id);
    *place = (Vector){value.point.x, value.point.y};
    return (!value.needs_metres && !value.point.z) ||
           robot_map_options_place(job->task, name, &value.text, place);
}

static bool peek_metres(Job *job, ReadOptions *options)
{
    RobotMapOptions *map = &options->robot_map;
    if (!params_given(&job->params, PARAM_RESOLUTION))
        return task_fail_for(
            job->task, ERROR_CONFLICTING_PARAMETERS, "resolution",
            "units=metres needs resolution, the metres across a pixel. It is in the "
            "map's YAML, with origin.");
    if (options->reader->read != read_occupancy)
        return task_fail_for(job->task, ERROR_CONFLICTING_PARAMETERS, "units",
                             "units=metres is for an occupancy map, and not for input=%s.",
                             options->reader->name);
    WorldFrame *world = task_alloc(job->task, 1, sizeof *world);
    if (!world)
        return false;
    *world = frame_of(&job->params);
    map->world = world;
    return peek_end(job, PARAM_START, "start", &map->start) &&
           peek_end(job, PARAM_GOAL, "goal", &map->goal);
}

/* Any parameter of ROS's YAML says that the body is an occupancy map. NULL without one. */
static const Reader *implied_reader(const Params *params)
{
    bool is_implied = false;
    for (ParamId id = PARAM_RESOLUTION; id <= PARAM_MODE; id++)
        is_implied |= params_given(params, id);
    for (const Reader *reader = readers; is_implied && reader->name; reader++)
        if (reader->read == read_occupancy)
            return reader;
    return NULL;
}

bool robot_map_options_peek(Job *job, ReadOptions *options)
{
    const Params *params = &job->params;
    RobotMapOptions *map = &options->robot_map;
    if (!options->reader)
        options->reader = implied_reader(params);
    map->mode = (MapMode)params_peek(params, PARAM_MODE).number;
    map->negates = params_peek(params, PARAM_NEGATE).number;
    map->free = decimal_or(params, PARAM_FREE_THRESH, map->free);
    map->occupied = decimal_or(params, PARAM_OCCUPIED_THRESH, map->occupied);
    if (decimal_or(params, PARAM_RESOLUTION, 1) < 1e-6)
        return task_fail_for(
            job->task, ERROR_INVALID_PARAMETER, "resolution",
            "resolution is the metres across a pixel, and must be at least 0.000001.");
    return !has_metres(params) || peek_metres(job, options);
}

void robot_map_options_take_used(Params *params, const Provenance *input)
{
    for (ParamId id = PARAM_UNKNOWN; id <= PARAM_UNITS && input->is_occupancy; id++)
        params_take_if(params, id, input->picture || (id != PARAM_NEGATE && id != PARAM_MODE));
}
