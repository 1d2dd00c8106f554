/* Labels and measures all the connected parts of a plane. base/flood_fill.h finds only one. */
#pragma once

#include "image/plane.h"

typedef struct {
    Rect box;
    uint32_t area;
    uint8_t value;
    Spot center; /* of its mass */
} Region;

typedef struct {
    uint32_t *labels; /* for each pixel, its region; 0 where the plane is 0 */
    Region *list;     /* by label; the first is empty */
    uint32_t count;   /* including that first */
} Regions;

typedef enum { BY_SIDES, BY_CORNERS } Touching;

/* Pixels that touch and have the same value, other than 0, are one region. */
bool regions_find(Task *task, Plane plane, Touching touching, Regions *regions);

void regions_free(Task *task, Regions *regions);
