/* A path as a line through the middles of its cells. */
#pragma once

#include "draw/pen.h"
#include "grid/maze.h"

/*
 * Within a layer that the caller has begun. The line breaks at stairs, at a wrapped edge, and
 * within `bridge` of the middle of a crossing that it passes under.
 */
void path_line_draw(Task *task, const Grid *grid, Path path, double bridge, Pen *pen);
