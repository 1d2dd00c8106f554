/* The second step of making a puzzle: swaps are tried all over the maze, and the good ones kept. */
#pragma once

#include "transform/puzzle/score.h"

/* How many swaps are tried for each cell. */
uint32_t anneal_rounds(uint64_t cells);

bool anneal(Task *task, const Scorer *scorer, Random *random);
