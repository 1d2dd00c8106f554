/* Locked doors on the way to the goal, each with a key to be fetched first. */
#pragma once

#include "grid/maze.h"

/* Locks so many doors on the way to the goal, or as many as there is room for, with a warning. */
bool locks_place(Task *task, Maze *maze, unsigned count);
