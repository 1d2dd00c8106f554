/* Locks the way to the goal with doors that cannot be avoided, and hides a key for each. */
#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

/* Closes ways round the doors if it must. Warns if there is room for fewer. `trace` may be NULL. */
bool locks_place(Task *task, Maze *maze, unsigned count, Trace *trace);
