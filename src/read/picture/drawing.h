/* A clean drawing of a square grid. */
#pragma once

#include "image/posted.h"
#include "read/reading.h"

typedef enum {
    FIT_EXACT,     /* an outer wall or a marker shows that the grid is the one that was meant */
    FIT_PLAUSIBLE, /* it fits, but the way round the outside may be part of it */
    FIT_LOOSE      /* nearly any drawing could be read in this way */
} GridFit;

/* Makes the reading's grid from its open `picture`, and notes where in that the grid lies. */
bool drawing_read(Reading *reading, bool light_walls, GridFit *fit);

/* Whether it has too few pixels to hold anything but tiles. */
bool drawing_is_tiny(const Image *image);
