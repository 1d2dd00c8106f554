/* Makes places for keys in a perfect maze whose side passages all come too late. */
#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

/*
 * Hangs up to `wanted` branches from early cells of the way, each by opening one wall and closing
 * another. The way stays as it is, and the maze stays perfect. `moved` gets their number.
 */
bool move_branches(Task *task, const Maze *maze, unsigned wanted, unsigned *moved, Trace *trace);
