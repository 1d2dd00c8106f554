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
