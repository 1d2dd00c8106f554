/* Lays out the cells of an organic maze. */
#pragma once

#include "grid/masks/mask.h"

/* Every wall stands. Without a mask, the cells fill the layout's rectangle. */
bool organic_create(Task *task, Grid *grid, Layout layout, const Mask *mask, uint64_t seed);

/* The bytes that organic_create is sure to need at once. */
uint64_t organic_least_memory(Layout layout);

/* Its time, as a number of cells of a plain maze; 0 for a layout that has no mesh. */
uint64_t organic_work(Layout layout);
