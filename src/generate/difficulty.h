/* Difficulty is a rank: of many candidate mazes, the one at a percentile of effort. */
#pragma once

#include "grid/maze.h"

/* Gives the maze the walls and ends of that seed. */
typedef bool MakeCandidate(const void *context, uint64_t seed);

uint32_t difficulty_candidates(uint32_t grid_size);

/* Replaces `seed` with that of the chosen candidate. The maze is left as the last one. */
bool difficulty_choose(Task *task, unsigned percentile, MakeCandidate *make, const void *context,
                       const Maze *maze, uint64_t *seed);
