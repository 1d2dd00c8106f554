/* Whether a wall is drawn between two cells of a lattice. */
#pragma once

#include "read/picture/pixel_span.h"
#include "read/picture/sample.h"

/* A place for a wall, between two posts. */
typedef struct {
    const PixelSpan *along; /* those before and after it are the posts' */
    PixelSpan through;
    bool is_upright;
} WallLine;

/* Sets the tile to SAMPLE_WALL or SAMPLE_FLOOR. False if the line is neither. */
bool wall_line_sample(const WallInk *ink, WallLine line, uint32_t thickness, uint8_t *tile,
                      Sample *sample);
