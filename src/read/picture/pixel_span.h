/* The columns or the rows of pixels that a tile takes up. */
#pragma once

#include "read/picture/ink.h"

typedef struct {
    uint32_t first, end;
} PixelSpan;

static inline uint64_t wall_area(const WallInk *ink, PixelSpan across, PixelSpan down)
{
    uint64_t wall = 0;
    for (size_t y = down.first; y < down.end; y++)
        for (size_t x = across.first; x < across.end; x++)
            wall += ink_at(ink, x, y);
    return wall;
}

static inline uint64_t length_of(PixelSpan span)
{
    return span.end - span.first;
}

static inline unsigned wall_percent(const WallInk *ink, PixelSpan across, PixelSpan down)
{
    return (unsigned)(100 * wall_area(ink, across, down) / (length_of(across) * length_of(down)));
}

static inline double middle_of(PixelSpan span)
{
    return (span.first + span.end - 1) / 2.0;
}
