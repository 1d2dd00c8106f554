/* The way between two places in a crop, under one rule for what is wall. */
#pragma once

#include "image/polyline.h"
#include "read/photo/hints.h"

typedef struct {
    Distances clearance; /* to the nearest wall */
    Plane outside;       /* includes the plane's edge */
    double corridor;
    double narrowest; /* the least gap that may be passed, in pixels */
} FloorMap;

typedef struct {
    Polyline line;              /* a pixel at a time; empty if there is no way */
    Spot at[END_COUNT];         /* the place in a corridor that each end was moved to */
    bool is_near[END_COUNT];    /* a corridor was found for it */
    bool jumped[END_COUNT];     /* it had to cross a wall, or go far, to get there */
    bool chose_side[END_COUNT]; /* it was within a wall or a blot */
} PixelPath;

/* Moves the ends to their nearest corridors, and joins them along the middle. */
bool pixel_search(Task *task, const FloorMap *map, const Spot ends[END_COUNT], PixelPath *path);
