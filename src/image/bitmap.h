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
