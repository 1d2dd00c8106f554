/* A unicursal maze, or labyrinth: one path through every cell, with no choices. */
#pragma once

#include "transform/transforms.h"

/* The layout to carve. */
Layout unicursal_half(Layout whole);

/* The cells of the labyrinth, with every wall standing. */
bool unicursal_lay_out(Task *task, const Grid *half, Layout whole, Grid *grid);

/* The pass that replaces the carved grid with the labyrinth, and the trace with its path. */
bool unicursal_split(const TransformContext *context);
