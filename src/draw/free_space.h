/* Where there is room to draw something in or beside a maze, without touching a wall. */
#pragma once

#include "grid/grid.h"

/* Whether the box is clear of every cell. Within the grid's bounds, a mask or a ring may leave
 * room. */
bool free_space_holds(const Grid *grid, Box box);

/* How far it is from the cell's centre to the middle of the nearest wall, up to `most`. */
double free_space_about(const Grid *grid, Cell cell, double most);
