/* Bends a path on a square grid until it fills a figure. */
#pragma once

#include "grid/grid.h"

/*
 * What a figure holds for each cell. To go along a thin part and come back, a path must take a cell
 * beside it for each of its own. So that counts double.
 */
enum { FIGURE_NONE, FIGURE_BROAD, FIGURE_THIN };

/* The path's are the only passages in the grid. Its ends stay where they are. */
bool fill_figure(Task *task, const Grid *grid, const uint8_t *figure, Random *random);
