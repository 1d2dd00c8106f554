/*
 * Where a grid's cells and their sides lie in a drawing, in the units of Vector. Levels lie side by
 * side, each under a label.
 */
#pragma once

#include "grid/grid.h"

Box placement_bounds(const Grid *grid);

/* What one level covers, without its label. */
Box placement_level(const Grid *grid, int32_t level);

/* The height of the text above each of several levels. */
double placement_label_size(const Grid *grid);

Vector placement_center(const Grid *grid, Cell cell);

/* The bounds, less the blank margins of a mask on one level. */
Box placement_extent(const Grid *grid);

/*
 * False if the cell has no such side, as for stairs. Sides run the way that cells are numbered. Of
 * a side of a mesh that bends, this is the chord.
 */
bool placement_side(const Grid *grid, Point cell, unsigned direction, Stroke *side);

/* The place `share` of the way from a cell's centre to the middle of a side that it has. */
Vector placement_towards_side(const Grid *grid, Cell cell, unsigned direction, double share);

/* The place that is drawn across one of the shape's sides, whatever wraps or tunnels there. */
static inline Point placement_across(const Grid *grid, Point cell, unsigned direction)
{
    if (grid->mesh)
        return grid_beyond(grid, cell, direction);
    Point across = grid->shape->neighbor(cell, direction);
    across.z = cell.z;
    return across;
}
