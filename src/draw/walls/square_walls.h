#pragma once

#include "base/buffer.h"
#include "grid/maze.h"

/* What walls_collect gives for a grid with full rows, in the same order, but with no searching. */
bool square_walls_collect(const Grid *grid, const Doorway *doorways, Buffer *strokes);
