#include "engine/options/path_options.h"

#include "grid/clearance.h"
#include "transform/path_points.h"

PathOptions path_options_take(Params *params, Layout layout)
{
    bool has_radius = layout_can(layout, GRID_TAKES_RULE) && params_given(params, PARAM_RADIUS);
    return (PathOptions){params_take(params, PARAM_VIA).text, has_radius,
                         params_take_if(params, PARAM_RADIUS, has_radius).decimal};
}

bool path_options_place_via(Task *task, const PathOptions *path_options, ErrorCode code, Maze *maze)
{
    if (!path_options->via.size)
        return true;
    Buffer points = {.task = task};
    Point point;
    for (Text rest = path_options->via; param_next_point(&rest, &point);)
        buffer_append(&points, &point, sizeof point);
    return path_points_set_via(task, BUFFER_ITEMS(&points, Point), BUFFER_COUNT(&points, Point),
                               code, maze);
}

bool path_options_apply_radius(Task *task, const PathOptions *path_options, Maze *maze)
{
    if (path_options->has_radius)
        maze->radius = path_options->radius;
    return maze->radius == 0 || (clearance_apply(task, maze) && path_points_check_all(task, maze));
}
