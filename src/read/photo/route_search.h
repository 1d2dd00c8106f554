/* The way through a close-up, and what is doubtful about it. */
#pragma once

#include "read/photo/crop.h"
#include "read/photo/doubts.h"
#include "read/photo/pixel_search.h"

typedef struct {
    PixelWalk walk; /* its line is smoothed */
    Doubts doubts;
} Trail;

bool trail_find(const Closeup *closeup, Plane outside, const Spot ends[END_COUNT], Trail *trail);
