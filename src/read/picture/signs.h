/* What is drawn on the floor of a grid in the walls' own ink: dots, letters, and marks of ends. */
#pragma once

#include "read/picture/pixel_span.h"
#include "read/picture/sample.h"

typedef struct {
    size_t tile;
    uint64_t area;
    Spot middle; /* of the tile, in the picture */
} Sign;

/* The largest that have been noted, in order. Begin with zeros. */
typedef struct {
    Sign largest[3];
} Signs;

/* Whether the ink in a tile is a sign that stands clear in it. If so, it is noted. */
bool signs_find(const WallInk *ink, PixelSpan across, PixelSpan down, size_t tile, Signs *signs);

/* If a disc and a diamond stand out from all other signs, makes them the start and the goal. */
void signs_mark_ends(const Signs *signs, const WallInk *ink, const Sample *sample);
