/* Exits that a shape does not give: stairs between levels, and tunnels under crossings. */
#pragma once

#include "grid/grid.h"

/* From UNDER_NORTH_SOUTH on; ends with NULL. */
extern const char *const under_names[];

/* Makes a grid with GRID_TAKES_CROSSINGS a woven one, as yet without any. */
bool crossings_allow(Task *task, Grid *grid);

/* Whether the cell is no crossing, and has four neighbours beside it of which none is one. */
bool crossings_can_add(const Grid *grid, Cell cell);

/* Makes the cells on two sides of this one neighbours of each other in its place. Opens nothing. */
void crossings_add(const Grid *grid, Cell cell, Under under);
