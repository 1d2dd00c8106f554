/* The labels and the stairs of a maze with several levels. */
#pragma once

#include "draw/palette.h"
#include "draw/pen.h"

/* `room` is the clear width of a passage. */
void levels_draw(const Grid *grid, Palette palette, double room, double smallest_type, Pen *pen);
