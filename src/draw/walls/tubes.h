/* The look in which passages are pipes, and there are no walls between them. */
#pragma once

#include "draw/walls/wall_context.h"

/* Between its edges. No two passages of any shape run closer than this and two edges. */
#define TUBE_WIDTH 0.52
#define TUBE_ROUNDING 0.5

/* Draws each passage as a pipe from the middle of one cell to the middle of the next. */
bool tubes_draw(const WallContext *context);
