/* The square grids that a clean drawing may show. */
#pragma once

#include "image/image.h"
#include "read/picture/sample.h"

/* Is shown each grid in turn, and may keep it. Returns true to see no more. */
typedef struct GridJudge GridJudge;
struct GridJudge {
    bool (*takes)(GridJudge *judge, const Sample *sample);
};

/* Proposes the grids that fit, the likeliest first. False only if the task has failed. */
bool drawing_propose(Task *task, const Image *image, const ReadOptions *options, bool light_walls,
                     GridJudge *judge);

/* Whether it has too few pixels to hold anything but tiles. */
bool drawing_is_tiny(const Image *image);
