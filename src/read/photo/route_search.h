/* The way through a crop, and what is doubtful about it. */
#pragma once

#include "read/photo/crop.h"
#include "read/photo/doubts.h"
#include "read/photo/pixel_search.h"

typedef struct {
    PixelPath path; /* its line is smoothed */
    Doubts doubts;
} PhotoRoute;

bool route_search(const Crop *crop, Plane outside, const Spot ends[END_COUNT], PhotoRoute *route);
