#pragma once

#include "grid/maze.h"

/* The terrain as JSON text, in the shape of the grid. Walls have 0, or what was posted. */
const char *costs_matrix(Task *task, const Maze *maze);
