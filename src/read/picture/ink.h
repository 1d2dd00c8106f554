/* Which pixels of a picture are wall. */
#pragma once

#include "base/task.h"
#include "image/pixels.h"

/* A rectangle of pixels. */
typedef struct {
    uint32_t left, top, width, height;
} Frame;

typedef struct {
    Pixels pixels;
    uint8_t is_wall[TONE_COUNT];
    const char *name;       /* for the pixels that are wall, in messages */
    bool is_dark;           /* they were chosen for being darker than the floor */
    bool has_green;         /* which may mark a start */
    bool has_vivid_markers; /* a green and a red, beside which pale colours are only shading */
    bool has_pixel_markers; /* just one pixel is green, and just one red */
    bool is_opacity;        /* all that is not transparent is wall */
    bool crisp;             /* few pixels are between wall and floor */
} WallInk;

/* How far from the floor's brightness to the wall's a pixel must be to count as wall: percent. */
enum { FAINT_INK = 20, USUAL_INK = 40, STRONG_INK = 75 };

/* Each is false if it finds no wall. `counts` has the number of pixels of each tone. */
bool ink_by_brightness(WallInk *ink, const size_t counts[TONE_COUNT], bool light, unsigned cut);
bool ink_by_hue(WallInk *ink, const size_t counts[TONE_COUNT], Hue hue);

/* Erases lines of one or two pixels, such as a plot's axes or a grid over the tiles. */
bool ink_erase_hairlines(Task *task, const WallInk *ink);

/* A copy without the small strokes that stand alone, such as dots. False if there are none. */
bool ink_without_islands(Task *task, const WallInk *ink, WallInk *copy);

static inline uint8_t *ink_row(const WallInk *ink, size_t y)
{
    return ink->pixels.tones + y * ink->pixels.width;
}

static inline uint8_t ink_tone(const WallInk *ink, size_t x, size_t y)
{
    return ink_row(ink, y)[x];
}

static inline bool ink_at(const WallInk *ink, size_t x, size_t y)
{
    return ink->is_wall[ink_tone(ink, x, y)];
}

static inline Frame ink_whole(const WallInk *ink)
{
    return (Frame){0, 0, ink->pixels.width, ink->pixels.height};
}

static inline bool frame_equals(Frame a, Frame b)
{
    return a.left == b.left && a.top == b.top && a.width == b.width && a.height == b.height;
}
