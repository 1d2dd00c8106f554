/* Takes a picture's pixels as exact greys while it is decoded, so that none need be kept. */
#pragma once

#include "base/common.h"

/* A grey is the sum of red, green and blue, or GREY_CLEAR for a pixel that is not fully opaque. */
enum { GREY_WHITE = 3 * 255, GREY_CLEAR, GREY_COUNT };

/* Some pixels of one row of the file. They lie `step` apart in the picture's reading order. */
typedef struct {
    const uint16_t *greys;
    size_t count, first;
    ptrdiff_t step;
} GreyRun;

/* Either function returns false if it has seen enough, which ends the decoding without an error. */
typedef struct GreySink GreySink;
struct GreySink {
    /* Before any pixel, if the file has a palette. May be NULL. */
    bool (*take_palette)(GreySink *sink, const uint16_t *greys, size_t count);
    bool (*take)(GreySink *sink, GreyRun run);
};
