/* One endless maze, in pieces that are each made without the others. */
#pragma once

#include "grid/maze.h"

/* The seed for the walls within the chunk at x, y. */
uint64_t chunk_seed(uint64_t seed, int64_t x, int64_t y);

/* Makes a square maze the chunk at x, y, by giving it its position and its gates. */
bool chunk_attach(Task *task, uint64_t seed, int64_t x, int64_t y, Maze *maze);
