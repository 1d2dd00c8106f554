/* The way through a close-up, and what is doubtful about it. */
#pragma once

#include "read/photo/crop.h"
#include "read/photo/pixel_search.h"

typedef enum {
    DOUBT_NARROW,  /* it passes a gap that is much narrower than the corridors */
    DOUBT_FAINT,   /* it crosses a faint line */
    DOUBT_DETOUR,  /* it goes round one */
    DOUBT_COVERED, /* it crosses a sign, or paint */
    DOUBT_SIDE,    /* an end could belong to either side of a wall */
    DOUBT_START,   /* that end was moved across a wall */
    DOUBT_GOAL,
    DOUBT_COUNT
} Doubt;

typedef struct {
    PixelWalk walk; /* its line is smoothed */
    bool has_doubt[DOUBT_COUNT];
    Spot doubts[DOUBT_COUNT];
} Trail;

bool trail_find(const Closeup *closeup, Plane outside, const Spot ends[END_COUNT], Trail *trail);
