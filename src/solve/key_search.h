#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

/* The cheapest walk to a goal that enters no door before it has reached the key.
 * It may be empty. */
bool locked_walk(Task *task, const Maze *maze, Trace *trace, Path *walk);
