#pragma once

#include "grid/grid.h"

/* Before carving: joins the levels, by giving a few cells of each an exit to the one above. */
bool stairs_place(Task *task, const Grid *grid, uint64_t seed);
