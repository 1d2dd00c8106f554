#include "image/pixels.h"

#include "image/color.h"

/* Below this spread between its channels, a colour counts as gray. */
#define LEAST_CHROMA 48
#define LEAST_OPACITY 32

uint8_t tone_of(const uint8_t rgba[4])
{
    int on_white[3];
    for (size_t i = 0; i < 3; i++)
        on_white[i] = 255 - (255 - rgba[i]) * rgba[3] / 255;
    int red = on_white[0], green = on_white[1], blue = on_white[2];
    int most = MAX(red, MAX(green, blue)), least = MIN(red, MIN(green, blue));
    unsigned brightness =
        color_brightness(color_of((unsigned)red, (unsigned)green, (unsigned)blue)) *
        BRIGHTNESS_LEVELS / 256;

    /* A hue is named by which channels are in the upper half of the colour's range. */
    static const Hue hues[8] = {HUE_GRAY, HUE_BLUE,    HUE_GREEN,  HUE_CYAN,
                                HUE_RED,  HUE_MAGENTA, HUE_YELLOW, HUE_GRAY};
    int middle = (most + least) / 2;
    Hue hue = most - least < LEAST_CHROMA
                  ? HUE_GRAY
                  : hues[(red > middle) << 2 | (green > middle) << 1 | (blue > middle)];
    return (uint8_t)((rgba[3] < LEAST_OPACITY ? HUE_CLEAR : hue) * BRIGHTNESS_LEVELS + brightness);
}

void pixels_count(const Pixels *pixels, size_t counts[TONE_COUNT])
{
    /* Four tables, since a run of one tone would otherwise wait on a single counter. */
    uint32_t partial[4][TONE_COUNT] = {{0}};
    const uint8_t *at = pixels->tones, *end = at + pixels_size(pixels);
    for (; end - at >= 4; at += 4) {
        partial[0][at[0]]++;
        partial[1][at[1]]++;
        partial[2][at[2]]++;
        partial[3][at[3]]++;
    }
    for (; at < end; at++)
        partial[0][*at]++;
    for (size_t tone = 0; tone < TONE_COUNT; tone++)
        counts[tone] =
            (size_t)partial[0][tone] + partial[1][tone] + partial[2][tone] + partial[3][tone];
}
