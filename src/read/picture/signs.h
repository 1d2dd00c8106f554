/* What is drawn on the floor of a grid in the walls' own ink: dots, letters, and marks of ends. */
#pragma once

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

void signs_note(Signs *signs, Sign sign);

/* If a disc and a diamond stand out from all other signs, makes them the start and the goal. */
void signs_mark_ends(const Signs *signs, const WallInk *ink, const Sample *sample);
