/* The walls of any maze, as strokes. */
#pragma once

#include "base/buffer.h"
#include "draw/pen.h"
#include "grid/maze.h"

/* A chunk of cells shares its outer wall with its neighbours, and opens it only at its gates. */
static inline bool walls_are_shared(const Maze *maze)
{
    return maze->chunk && grid_can(&maze->grid, GRID_HAS_THIN_WALLS);
}

/* Where the outer wall opens: at the start and at the first goal, if they touch it. A wall that is
 * shared opens at the chunk's gates instead. */
void walls_doorways(const Maze *maze, Doorway doorways[MAX_DOORWAYS]);

/* From the middle of a doorway, one unit outwards. */
Stroke walls_way_out(const Grid *grid, Doorway doorway);

/* Gives the pen's `stroke` the part of the outer wall that a doorway leaves out. */
void walls_trace_doorway(const Grid *grid, Doorway doorway, Pen *pen);

/* Fills `strokes` with Stroke records, straight runs merged. `doorways` may be NULL. */
bool walls_collect(const Grid *grid, const Doorway *doorways, Buffer *strokes);

/* The same with a stroke for each side of a cell, so that walls meet only at their ends. Not for a
 * mesh. */
bool walls_collect_sides(const Grid *grid, const Doorway *doorways, Buffer *strokes);

/* The sides of cells that have no cell beyond them, as if there were no doorway and no wrapping. */
bool walls_collect_rim(const Grid *grid, Buffer *strokes);

/* Gives the pen's `stroke` all the sides of a cell, open or not, as one clockwise loop. */
void walls_trace_cell(const Grid *grid, Cell cell, Pen *pen);
