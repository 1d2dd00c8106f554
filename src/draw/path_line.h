/* A path as a line through the middles of its cells. */
#pragma once

#include "draw/pen.h"
#include "grid/maze.h"

/* Draws into a layer that the caller has begun. The line breaks at stairs and at a wrapped edge.
 * Where it passes under a crossing, it stops `bridge` short of the middle on either side. */
void path_line_draw(Task *task, const Grid *grid, Path path, double bridge, Pen *pen);
