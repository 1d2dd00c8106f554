/* Takes out the loops that `braid` added, and puts back those that lead round no door. */
#pragma once

#include "transform/locks/zones.h"

/* A corridor stays if an end of the maze needs it. On tiles, the caller connects the grid again. */
void loops_take_out(Maze *maze);

/* Puts back those that are out: with no zones, all. Otherwise it gives the tiles of a corridor
 * their zone. */
void loops_put_back(Maze *maze, Zone *zones, Trace *trace);
