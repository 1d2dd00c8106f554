/* The ends that the query gives, as pixels. */
#pragma once

#include "base/common.h"
#include "image/spot.h"

enum { START, GOAL, END_COUNT };

typedef struct {
    bool given[END_COUNT];
    Spot at[END_COUNT];
} Hints;

/* As seen in a copy whose pixels are `scale` times as large, and whose corner is at `corner`. */
static inline Hints hints_within(Hints hints, double scale, Spot corner)
{
    for (size_t end = 0; end < END_COUNT; end++)
        hints.at[end] =
            spot_scaled(hints.at[end], 1 / scale, (Spot){-corner.x / scale, -corner.y / scale});
    return hints;
}
