/* What it takes to draw a maze's walls, in any look. */
#pragma once

#include "draw/palette.h"
#include "draw/pen.h"
#include "draw/walls/walls.h"

typedef struct {
    Task *task;
    const Grid *grid;
    Doorway doorways[MAX_DOORWAYS];
    Palette palette;
    double wall_width; /* in drawing units */
    uint64_t seed;
    Pen *pen;
    bool spares_ink;
} WallContext;
