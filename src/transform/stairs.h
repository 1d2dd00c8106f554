#pragma once

#include "grid/grid.h"

/* Before carving: gives a few cells of each level an exit to the one above, so that all are joined.
 */
bool stairs_place(Task *task, const Grid *grid, uint64_t seed);
