/*
 * A picture reduced to a byte a pixel. The byte is a tone: one of eight hues, and one of 32 levels
 * of brightness on a white page.
 */
#pragma once

#include "base/common.h"

typedef enum {
    HUE_GRAY,
    HUE_RED,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_CYAN,
    HUE_BLUE,
    HUE_MAGENTA,
    HUE_CLEAR
} Hue;

enum { BRIGHTNESS_LEVELS = 32, TONE_COUNT = (HUE_CLEAR + 1) * BRIGHTNESS_LEVELS };

typedef struct {
    uint32_t width, height;
    uint8_t *tones;
} Pixels;

static inline size_t pixels_size(const Pixels *pixels)
{
    return (size_t)pixels->width * pixels->height;
}

static inline Hue tone_hue(unsigned tone)
{
    return (Hue)(tone / BRIGHTNESS_LEVELS);
}

static inline unsigned tone_brightness(unsigned tone)
{
    return tone % BRIGHTNESS_LEVELS;
}

static inline bool tone_is_pale(unsigned tone)
{
    enum { PURE_GREEN = 18 };
    return tone_brightness(tone) > PURE_GREEN;
}

uint8_t tone_of(const uint8_t rgba[4]);

/* How many pixels have each tone. */
void pixels_count(const Pixels *pixels, size_t counts[TONE_COUNT]);
