/* Reads a picture as one of the grids that fit it, on trial or for good. */
#pragma once

#include "read/picture/grid_ends.h"

/* Makes the reading's grid, marks its ends, and notes where in its `picture` the grid lies. */
bool grid_take(Reading *reading, const Sample *sample, const GridEnds *ends);

/* The width of the grid's corridors, in pixels. */
double grid_corridor(const Sample *sample);

typedef enum {
    GRID_UNUSABLE, /* grid_take or find_ends would refuse it, and say why */
    GRID_DOUBTED,
    GRID_SEALED, /* the ends are borne out, and no way joins them */
    GRID_SOLVED  /* the picture bears out its shortest route */
} GridOutcome;

/* Solves the grid, and checks the route. It leaves the reading as it was, unless the task fails. */
GridOutcome grid_try(const Reading *reading, const Sample *sample, const GridEnds *ends,
                     const Bitmap *bitmap, const Hints *hints, Doubt *doubt);
