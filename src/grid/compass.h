/* The moves that a route may name. On a lattice that is all eight winds, legal or not. */
#pragma once

#include "grid/grid.h"

/* NULL past the last. */
const char *moves_name_of(const Grid *grid, unsigned move);

/* Where the move would lead from a point in the grid. That may be outside it. */
Point moves_follow(const Grid *grid, Point point, unsigned move);
