/* The cheapest way over the pixels of a crop. */
#pragma once

#include "base/buffer.h"
#include "image/distance.h"

/* A step onto a pixel costs 2 to the power of its toll, and a little more near a wall. */
enum { MOST_TOLL = 40 };

typedef struct {
    Plane tolls;
    Plane barred;               /* not 0 where there is no way at all, as on all of the edge */
    const Distances *clearance; /* to the nearest wall */
    double corridor;
} TollMap;

/*
 * Appends a Spot for each pixel of the way from `from` to the cheapest of the targets, or none if
 * there is no way. `from` may not be on the edge. False only if the task has failed.
 */
bool pixel_search(const TollMap *map, size_t from, Plane targets, Buffer *spots);
