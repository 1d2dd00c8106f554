/* Keeping a body of some size away from the walls of a tile grid. */
#pragma once

#include "grid/maze.h"

/* In tiles. */
#define MAX_RADIUS 10000

/*
 * Works out `clear` from the maze's radius, and leaves only the moves between those tiles. The
 * walls stay as they are. Call it again after tiles_connect.
 */
bool clearance_apply(Task *task, Maze *maze);
