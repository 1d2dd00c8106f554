/* Which pixels of a picture are wall. */
#pragma once

#include "read/pixels.h"

typedef struct {
    uint32_t left, top, width, height;
} Frame;

typedef struct {
    Pixels pixels;
    uint8_t is_wall[256]; /* by tone */
    bool light_walls;
    bool crisp; /* few pixels are between wall and floor */
} WallInk;

bool ink_choose(Reading *reading, const Pixels *pixels, WallInk *ink);

/* The box around the rows and columns that hold at least `percent` of the fullest one's wall. */
bool ink_frame(Task *task, const WallInk *ink, unsigned percent, Frame *frame);

/* The percent of a frame's edge that is wall, and the number of gaps in it. */
unsigned ink_edge(const WallInk *ink, Frame frame, size_t *gaps);

static inline uint8_t ink_tone(const WallInk *ink, size_t x, size_t y)
{
    return ink->pixels.tones[y * ink->pixels.width + x];
}

static inline bool ink_at(const WallInk *ink, size_t x, size_t y)
{
    return ink->is_wall[ink_tone(ink, x, y)];
}

static inline Frame ink_whole(const WallInk *ink)
{
    return (Frame){0, 0, ink->pixels.width, ink->pixels.height};
}
