/* A labyrinth: a maze of half the size is carved, and a wall is run down each of its passages. */
#pragma once

#include "transform/transforms.h"

/* The layout to carve. */
Layout unicursal_half(Layout whole);

/* The cells of the labyrinth, with every wall standing. */
bool unicursal_lay_out(Task *task, const Grid *half, Layout whole, Grid *grid);

/* The pass that replaces the carved grid with the labyrinth, and the trace with its path. */
bool unicursal_split(const TransformContext *context);
