/* How far a walk has come. */
#pragma once

#include "solve/solver.h"

/*
 * From 0 to 1: the share of the best solution's cost that is no longer needed from where the walk
 * ends, with the keys that it holds and the points of `via` that it has passed. The walk is legal,
 * and begins at the start. False only if the task fails.
 */
bool progress_of(Task *task, const Maze *maze, const Solution *best, const Point *walk,
                 size_t count, double *progress);
