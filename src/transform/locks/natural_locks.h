/* Locks that need no wall to change. */
#pragma once

#include "grid/maze.h"

/* Places as many as there are places for, up to `wanted`, in the maze's own array. */
bool natural_locks_place(Task *task, Maze *maze, unsigned wanted);
