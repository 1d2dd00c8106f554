/*
 * The moves that a route may name, and the words for them.
 *
 * A move is a number. It is the grid's own direction, except on a lattice: there all eight points
 * of the compass are moves, legal or not, so that a diagonal in a maze of squares is judged as an
 * illegal step rather than as an unknown word. Stairs come last.
 */
#pragma once

#include "base/text.h"
#include "grid/grid.h"

/* The move that a word names in this grid, or -1. */
int moves_named(const Grid *grid, Text word);

/* Where the move would lead from a point in the grid. That may be outside it. */
Point moves_follow(const Grid *grid, Point point, unsigned move);

/* The shortest word for a direction's name, such as "N" for "north". */
const char *moves_initials(const char *name);
