/* An opaque colour. */
#pragma once

#include "base/common.h"

typedef uint32_t Color; /* 0xrrggbb */

/* Red is channel 0. */
static inline uint8_t color_channel(Color color, unsigned channel)
{
    return (uint8_t)(color >> (16 - 8 * channel));
}

static inline Color color_of(unsigned red, unsigned green, unsigned blue)
{
    return red << 16 | green << 8 | blue;
}

static inline bool color_is_grey(Color color)
{
    return ((color ^ color >> 8) & 0xFFFF) == 0;
}

/* As light as it looks, from 0 to 255. */
static inline unsigned color_brightness(Color color)
{
    return (77U * color_channel(color, 0) + 150U * color_channel(color, 1) +
            29U * color_channel(color, 2)) >>
           8;
}
