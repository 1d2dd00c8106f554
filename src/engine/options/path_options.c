#include "engine/options/path_options.h"

#include "grid/clearance.h"
#include "transform/places.h"

Demands demands_take(Params *params, Layout layout)
{
    bool has_radius = layout_can(layout, GRID_TAKES_RULE) && params_given(params, PARAM_RADIUS);
    return (Demands){params_take(params, PARAM_VIA).text, has_radius,
                     params_take_if(params, PARAM_RADIUS, has_radius).decimal};
}

bool demands_place_via(Task *task, const Demands *demands, ErrorCode code, Maze *maze)
{
    if (!demands->via.size)
        return true;
    Buffer points = {.task = task};
    Point point;
    for (Text rest = demands->via; param_next_point(&rest, &point);)
        buffer_append(&points, &point, sizeof point);
    return places_set_via(task, BUFFER_ITEMS(&points, Point), BUFFER_COUNT(&points, Point), code,
                          maze);
}

bool demands_apply_radius(Task *task, const Demands *demands, Maze *maze)
{
    if (demands->has_radius)
        maze->radius = demands->radius;
    return maze->radius == 0 || (clearance_apply(task, maze) && places_check_all(task, maze));
}
