/* For `reveal`: a figure that the solution is to fill, given as 1 for each of its cells. */
#pragma once

#include "transform/puzzle/tree.h"

/*
 * Rebuilds a perfect maze so that its solution keeps to the figure. `joined` gets the figure with
 * its pieces and the two ends joined by thin runs, as fill_figure.h describes.
 */
bool hidden_figure_lay(Task *task, const Maze *maze, Random *random, uint8_t **joined);

/* Warns if the solution misses much of the figure. */
void hidden_figure_check(Task *task, const uint8_t *figure, const Tree *tree);
