#pragma once

#include "draw/palette.h"
#include "draw/pen.h"

/* A square with a capital for each door, and a disc of its colour with the small letter for its
 * key. */
void locks_draw(const Maze *maze, Palette palette, double room, Pen *pen);
