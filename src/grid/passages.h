/* Checking passages that came from outside, before anything follows them. */
#pragma once

#include "grid/grid.h"

/*
 * Finds the first passage that leads to no cell, or that the cell beyond lacks. False if there is
 * none. The grid has thin walls.
 */
bool passages_find_unmatched(const Grid *grid, Cell *cell, unsigned *direction);
