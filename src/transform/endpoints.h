/* Where the start and the goal of a generated maze go. */
#pragma once

#include "grid/masks/mask.h"
#include "transform/transforms.h"

/*
 * Call before stairs and carving. Places the ends of every kind but `farthest`, which depends on
 * the walls and is left as NO_CELL. `mask` is the grid's, or NULL.
 */
bool endpoints_place_fixed(Task *task, const Transforms *transforms, uint64_t seed,
                           const Mask *mask, Maze *maze);

/* Makes the `farthest` ones NO_CELL again, before other walls are tried. */
void endpoints_forget_farthest(const Transforms *transforms, Maze *maze);

/* The pass that places whichever ends are still NO_CELL. */
bool endpoints_place_farthest(const TransformContext *context);
