/*
 * Difficulty is a rank. Many candidate mazes are made and sorted by effort (see analyze/effort.h),
 * and the one at the percentile asked for is chosen.
 */
#pragma once

#include "grid/maze.h"

/* Makes the maze of that seed, with memory from the task. */
typedef bool MakeCandidate(Task *task, const void *context, uint64_t seed, Maze *maze);

/* How many candidates there are for a grid of that many cells. */
uint32_t difficulty_candidates(uint32_t grid_size);

/* Replaces `seed` with that of the chosen candidate. */
bool difficulty_choose(Task *task, unsigned percentile, uint32_t grid_size, MakeCandidate *make,
                       const void *context, uint64_t *seed);
