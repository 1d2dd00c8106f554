#include "grid/world_frame.h"

#include <math.h>

double world_to_tiles(const WorldFrame *world, double metres)
{
    return round(metres / world->resolution * 1e6) / 1e6;
}

static Vector turned(Vector way, double angle)
{
    return (Vector){way.x * cos(angle) - way.y * sin(angle),
                    way.x * sin(angle) + way.y * cos(angle)};
}

/* `tiles` counts from the bottom left corner. */
static Vector place_at(const WorldFrame *world, Vector tiles)
{
    Vector way = turned(tiles, world->yaw);
    return (Vector){world->origin.x + way.x * world->resolution,
                    world->origin.y + way.y * world->resolution};
}

Vector world_center_of(const WorldFrame *world, const Grid *grid, Cell tile)
{
    Point at = grid_point(grid, tile);
    return place_at(world, (Vector){at.x + 0.5, grid->height - 0.5 - at.y});
}

bool world_find_floor(Task *task, const WorldFrame *world, const Grid *grid, const char *name,
                      Vector place, Point *tile)
{
    Vector way =
        turned((Vector){place.x - world->origin.x, place.y - world->origin.y}, -world->yaw);
    double across = floor(world_to_tiles(world, way.x)), up = floor(world_to_tiles(world, way.y));
    if (!(across >= 0 && across < grid->width && up >= 0 && up < grid->height)) {
        Vector far = place_at(world, (Vector){grid->width, grid->height});
        return task_fail_with(
            task, FACTS(ERROR_INVALID_ENDPOINT, .parameter = name, .reason = "place_off_map"),
            "The %s at %g, %g m is outside the map, whose corners are at %g, %g and %g, %g.", name,
            place.x, place.y, world->origin.x, world->origin.y, far.x, far.y);
    }
    *tile = (Point){(int32_t)across, (int32_t)(grid->height - 1 - up)};
    return grid_is_inside(grid, *tile) ||
           task_fail_with(task,
                          FACTS(ERROR_INVALID_ENDPOINT, .parameter = name,
                                .reason = "place_not_free", .point = POSITION(tile->x, tile->y)),
                          "The %s at %g, %g m is on the tile [%d, %d], which is not free.", name,
                          place.x, place.y, tile->x, tile->y);
}
