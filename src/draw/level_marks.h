#pragma once

#include "draw/palette.h"
#include "draw/pen.h"

/* Labels each level, and marks its stairs. `room` is the clear width of a passage. */
void levels_draw(const Grid *grid, Palette palette, double room, Pen *pen);
