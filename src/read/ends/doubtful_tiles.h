/* Tiles that could be wall or floor, and whether the answer depends on which. */
#pragma once

#include "read/ends/border.h"
#include "read/reading.h"

/* The tiles of a reading's grid, whether that has tiles or square cells. */
typedef struct {
    Reading *reading;
    TileView view;
    uint8_t *is_doubtful;   /* for each tile; NULL until one is */
    bool has_left_corridor; /* a doubtful one, beyond the first column */
} DoubtfulTiles;

/* Marks the tiles of a row from `x` on. */
void doubtful_mark_row(DoubtfulTiles *tiles, int32_t x, int32_t y);

/*
 * Whether a shortest route would use any of them, if they were floor. If not, the route is the same
 * whatever they are. The reading must have its ends.
 */
bool doubtful_tiles_matter(const DoubtfulTiles *tiles);

/*
 * Takes `outside` for the doubtful tiles, less the short way from an end that lies there to its
 * gap. Returns whether they must be closed, since the route would go round the maze through them.
 */
bool doubtful_outside_matters(DoubtfulTiles *tiles, uint8_t *outside, const Border *border);
