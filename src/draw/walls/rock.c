#include "draw/walls/rock.h"

static bool touches_floor(const Grid *grid, Point tile)
{
    for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++)
        if (grid_is_inside(grid, compass_step(tile, direction)))
            return true;
    return false;
}

bool rock_is_to_be_pale(const WallContext *context)
{
    const Grid *grid = context->grid;
    if (!context->spares_ink || grid_can(grid, GRID_HAS_THIN_WALLS))
        return false;
    uint32_t buried = 0;
    for (Cell cell = 0; cell < grid->size; cell++)
        buried += !grid->inside[cell] && !touches_floor(grid, grid_point(grid, cell));
    return buried > grid->size / 50;
}
