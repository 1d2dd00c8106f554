/* A picture in full colour, as it looks on a white page. */
#pragma once

#include "image/color.h"

typedef struct {
    uint32_t width, height;
    uint32_t shrink; /* each pixel stands for this many of the file's, across and down */
    Color *colors;
} Bitmap;

static inline size_t bitmap_size(const Bitmap *bitmap)
{
    return (size_t)bitmap->width * bitmap->height;
}

static inline bool bitmap_is_grey(const Bitmap *bitmap)
{
    size_t greys = 0;
    while (greys < bitmap_size(bitmap) && color_is_grey(bitmap->colors[greys]))
        greys++;
    return greys == bitmap_size(bitmap);
}
