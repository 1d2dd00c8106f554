/* Searches over the pixels of a close-up. */
#pragma once

#include "image/polyline.h"
#include "read/photo/hints.h"

typedef struct {
    Distances room; /* to the nearest wall */
    Plane outside;  /* includes the plane's edge */
    double corridor;
    double narrowest; /* the least gap that may be passed, in pixels */
} Floorplan;

typedef struct {
    Polyline line;              /* a pixel at a time; empty if there is no way */
    Spot at[END_COUNT];         /* where each end came to rest */
    bool is_near[END_COUNT];    /* a corridor was found for it */
    bool jumped[END_COUNT];     /* it had to cross a wall, or go far, to get there */
    bool chose_side[END_COUNT]; /* it was within a wall or a blot */
} PixelWalk;

/* Moves the ends to their nearest corridors, and joins them along the middle. */
bool walk_between(Task *task, const Floorplan *plan, const Spot ends[END_COUNT], PixelWalk *walk);
