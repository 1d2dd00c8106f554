/* Whether a drawing has enough pixels for its lines. */
#pragma once

#include "image/pixels.h"

typedef enum {
    LINES_CLEAR,
    LINES_TOO_FINE, /* most are crowded, or so thin that they are faint */
    LINES_UNSEEN,   /* it is blank, or all has run together */
} Fineness;

Fineness fineness_of(const Pixels *pixels);
