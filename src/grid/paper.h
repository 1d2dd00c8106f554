/* Where a grid's cells and their sides lie in a drawing. */
#pragma once

#include "grid/grid.h"

static inline Box paper_bounds(const Grid *grid)
{
    return grid->shape->bounds(grid->width, grid->height);
}

static inline Vector paper_center(const Grid *grid, Cell cell)
{
    return grid->shape->center(grid_point(grid, cell));
}

/* False if the cell has no such side. Sides run the way that cells are numbered. */
static inline bool paper_side(const Grid *grid, Point cell, unsigned direction, Stroke *side)
{
    return grid->shape->side(cell, direction, side);
}
