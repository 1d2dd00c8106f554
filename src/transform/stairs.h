/* Where the levels of a maze may be joined. */
#pragma once

#include "grid/grid.h"

/*
 * Call before carving. Gives a few cells of each level an exit to the cell above. The generator
 * then treats those like any other exit, and may or may not open them.
 */
bool stairs_place(Task *task, const Grid *grid, uint64_t seed);
