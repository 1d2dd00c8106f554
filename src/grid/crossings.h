/*
 * Crossings, where one passage of a woven maze tunnels under another.
 *
 * A tunnel is no cell. The two cells at its mouths become neighbours of each other, two steps
 * apart, and the crossing between them loses its exits on those sides. So algorithms need know
 * nothing of it.
 */
#pragma once

#include "grid/grid.h"

/* From UNDER_NORTH_SOUTH on; ends with NULL. */
extern const char *const under_names[];

/* Makes a grid that has GRID_TAKES_CROSSINGS a woven one, as yet without any crossing. */
bool crossings_allow(Task *task, Grid *grid);

/* Whether the cell has four neighbours beside it, and neither it nor they are crossings. */
bool crossings_can_add(const Grid *grid, Cell cell);

/* Makes the cell a crossing, with its tunnel running that way. Opens no passage. */
void crossings_add(const Grid *grid, Cell cell, Under under);

/* Whether a passage runs over or under a crossing, and so may not be closed. */
static inline bool crossings_need(const Grid *grid, Cell cell, unsigned direction)
{
    if (!grid->crossings || direction > NORTH)
        return false;
    bool is_tunnel = grid->patterns[cell] & BIT(direction) * PLAIN_PATTERNS;
    return is_tunnel || grid->crossings[cell] ||
           grid->crossings[grid_neighbor(grid, cell, direction)];
}
