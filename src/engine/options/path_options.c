#include "engine/options/path_options.h"

#include "engine/options/robot_map_options.h"
#include "engine/params/point_text.h"
#include "grid/clearance.h"
#include "transform/path_points.h"

PathOptions path_options_take(Params *params, Layout layout)
{
    bool has_radius = layout_can(layout, GRID_TAKES_RULE) && params_given(params, PARAM_RADIUS);
    return (PathOptions){params_take(params, PARAM_VIA).text, has_radius,
                         params_take_if(params, PARAM_RADIUS, has_radius).decimal,
                         robot_map_options_world(params)};
}

bool path_options_place_via(Task *task, const PathOptions *path_options, ErrorCode code, Maze *maze)
{
    if (!path_options->via.size)
        return true;
    Buffer points = {.task = task};
    const WorldFrame *world = &path_options->world;
    for (Text rest = path_options->via; rest.size;) {
        Point point;
        Vector place;
        if (world->resolution > 0) {
            if (!robot_map_options_place(task, "via", &rest, &place) ||
                !world_find_floor(task, world, &maze->grid, "via", place, &point))
                return false;
        } else if (!param_next_point(&rest, &point)) {
            return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "via",
                                 "via is in metres, which only a robot's map takes.");
        }
        buffer_append(&points, &point, sizeof point);
    }
    return path_points_set_via(task, BUFFER_ITEMS(&points, Point), BUFFER_COUNT(&points, Point),
                               code, maze);
}

bool path_options_apply_radius(Task *task, const PathOptions *path_options, Maze *maze)
{
    const WorldFrame *world = &path_options->world;
    if (path_options->has_radius)
        maze->radius = world->resolution > 0 ? world_to_tiles(world, path_options->radius)
                                             : path_options->radius;
    if (maze->radius > MAX_RADIUS)
        return task_fail_for(task, ERROR_LIMIT_EXCEEDED, "radius",
                             "radius=%g is %g tiles; the limit is %d.", path_options->radius,
                             maze->radius, MAX_RADIUS);
    return maze->radius == 0 || (clearance_apply(task, maze) && path_points_check_all(task, maze));
}
