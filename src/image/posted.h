/* A picture that was posted, and what was found in it. Places are in its pixels, at full size. */
#pragma once

#include "image/image.h"
#include "image/polyline.h"

typedef struct PostedPicture {
    Image image;
    double corridor; /* the usual width of one */

    /* Either it shows a grid, whose tile (x, y) has its centre at origin + (x, y) × pitch, */
    bool has_grid;
    Spot origin, pitch;

    /* or its corridors were followed. */
    Spot start, goal;
    Polyline route; /* empty if there is none */
} PostedPicture;

/* The whole pixel that is nearest to a spot. */
static inline Spot posted_pixel(const Image *image, Spot spot)
{
    return (Spot){(int32_t)CLAMP(spot.x + 0.5, 0, image->width - 1.0),
                  (int32_t)CLAMP(spot.y + 0.5, 0, image->height - 1.0)};
}
