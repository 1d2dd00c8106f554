/* What the query says about a picture. Places are pixels. */
#pragma once

#include "grid/provenance.h"
#include "image/spot.h"

typedef enum { WALLS_UNKNOWN, WALLS_DARK, WALLS_LIGHT } WallShade;

typedef struct {
    bool given[END_COUNT];
    Spot at[END_COUNT];
    WallShade shade;
    bool has_open;
    Spot open; /* a place that can be passed, whatever it looks like */
} Hints;

/* As seen in a copy whose pixels are `scale` times as large, and whose corner is at `corner`. */
static inline Hints hints_within(Hints hints, double scale, Spot corner)
{
    Spot moved = {-corner.x / scale, -corner.y / scale};
    for (size_t end = 0; end < END_COUNT; end++)
        hints.at[end] = spot_scaled(hints.at[end], 1 / scale, moved);
    hints.open = spot_scaled(hints.open, 1 / scale, moved);
    return hints;
}
