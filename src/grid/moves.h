/*
 * The moves that a route may name, and the words for them.
 *
 * A move is a number. It is the grid's own direction, except on a lattice: there all eight points
 * of the compass are moves, legal or not, so that a diagonal in a maze of squares is judged as an
 * illegal step rather than as an unknown word. Stairs come last.
 */
#pragma once

#include "base/buffer.h"
#include "grid/grid.h"

/* The move that a word names in this grid, or -1. */
int moves_named(const Grid *grid, Text word);

/* Where the move would lead from a point in the grid. That may be outside it. */
Point moves_follow(const Grid *grid, Point point, unsigned move);

unsigned moves_in_direction(const Grid *grid, unsigned direction);

/* The shortest word for a move, such as "N". */
const char *moves_spelling(const Grid *grid, unsigned move);

/* Whether each of its letters names a move, as those of SE do among squares. */
bool moves_are_letters(const Grid *grid, Text word);

/* Appends them as a route, with spaces only if some have more than one letter. */
bool moves_write(const Grid *grid, const uint8_t *moves, size_t count, Buffer *out);
