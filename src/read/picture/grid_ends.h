/* Where a grid that was read from a picture starts and ends. */
#pragma once

#include "read/photo/photo.h"
#include "read/picture/sample.h"

/* Ends to give the reading, as pixels. Any other is left to the grid's markers, gaps or corners. */
typedef struct {
    EndSource sources[END_COUNT]; /* END_NOT_FOUND for those others */
    Spot at[END_COUNT];
    bool are_unordered;
} GridEnds;

/*
 * Returns whether the ends are clear. `photo` is the picture as solved without a grid, whose reader
 * knows more ways to mark an end. While that is NULL, only ends that need no such help are clear.
 */
bool grid_ends_find(const Sample *sample, const ReadOptions *options, const Hints *hints,
                    const PhotoAnswer *photo, GridEnds *ends);

/* Moves each to the nearest floor of the reading's grid. Fails if a given one is far from any. */
bool grid_ends_mark(const GridEnds *ends, Reading *reading);
