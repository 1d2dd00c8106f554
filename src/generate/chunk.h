/* One endless maze, in pieces that are each made without the others. */
#pragma once

#include "grid/maze.h"

/* For the walls within the chunk. */
uint64_t chunk_seed(uint64_t seed, int64_t x, int64_t y);

/* Gives a square maze its place and its gates. */
bool chunk_attach(Task *task, uint64_t seed, int64_t x, int64_t y, Maze *maze);
