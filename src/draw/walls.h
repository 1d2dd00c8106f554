/* The walls of any maze, as strokes. */
#pragma once

#include "base/buffer.h"
#include "grid/maze.h"

/* Where the outer wall opens for the start and for the first goal, if they touch it; in a chunk,
 * its gates. */
void walls_doorways(const Maze *maze, Doorway doorways[MAX_DOORWAYS]);

/* Fills `strokes` with Stroke records, straight runs merged. `doorways` may be NULL. */
bool walls_collect(const Grid *grid, const Doorway *doorways, Buffer *strokes);

/* The same with a stroke for each side of a cell, so that walls meet only at their ends. */
bool walls_collect_sides(const Grid *grid, const Doorway *doorways, Buffer *strokes);
