/* The doors and the keys of a maze with locks. */
#pragma once

#include "draw/palette.h"
#include "draw/pen.h"

/* A door is a square with a capital. Its key is a disc of that colour with the small letter. */
void locks_draw(const Maze *maze, Palette palette, double room, double smallest_type, Pen *pen);
