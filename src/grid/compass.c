#include "grid/compass.h"

static const Shape *rose_of(const Grid *grid)
{
    return grid->shape->lattice ? &shape_tiles : grid->shape;
}

const char *moves_name_of(const Grid *grid, unsigned move)
{
    Layout layout = {rose_of(grid), .levels = grid->levels};
    return move < layout_direction_count(layout) ? layout_direction_name(layout, move) : NULL;
}

Point moves_follow(const Grid *grid, Point point, unsigned move)
{
    const Shape *shape = grid->shape;
    unsigned winds = rose_of(grid)->direction_count;
    if (move >= winds)
        return grid_beyond(grid, point, grid_stair(grid, move - winds));
    Stroke side;
    bool has_side = move < shape->direction_count && shape->side(point, move, &side);
    return has_side || !shape->lattice ? grid_beyond(grid, point, move) : compass_step(point, move);
}
