/* How much work a maze is to solve, as the measure that `difficulty` ranks by. */
#pragma once

#include "grid/maze.h"

#define NO_EFFORT UINT64_MAX

/*
 * The steps, backing up included, of a walker who always tries first the unvisited passage that
 * leads nearest the goal. NO_EFFORT if there is no path.
 */
bool effort_measure(Task *task, const Maze *maze, uint64_t *effort);
