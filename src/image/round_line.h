/* A straight line with round ends, painted with smooth edges. */
#pragma once

#include "image/bitmap.h"

/* In pixels, whose corners are at whole numbers. */
typedef struct {
    double from_x, from_y, to_x, to_y;
    double radius; /* half of its width */
    Color color;
} RoundLine;

/* Any part that lies beyond the bitmap's edges is left out. */
void round_line_paint(Bitmap bitmap, RoundLine line);
