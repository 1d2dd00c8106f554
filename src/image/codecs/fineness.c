/*
 * Some rows and columns are followed, and each dip in their brightness is taken for a line, or for
 * the gap between two light ones. A dip is crowded if it begins within a few pixels of the one
 * before. It is faint if it is both shallow and narrow, as a line of under half a pixel is.
 */
#include "image/codecs/fineness.h"

#define TRACKS 64

/* In levels of brightness. */
#define LEAST_DIP 3
#define DEEP_DIP 13

/* In pixels. */
#define CLEAR_SPACING 5
#define NARROW 2

typedef struct {
    size_t dips, poor_dips;
} Tally;

static void follow(const uint8_t *tones, size_t count, size_t stride, Tally *tally)
{
    unsigned top = tone_brightness(tones[0]), bottom = top;
    size_t began = 0, began_before = 0;
    bool is_in_dip = false;
    for (size_t i = 1; i < count; i++) {
        unsigned level = tone_brightness(tones[i * stride]);
        if (!is_in_dip && level + LEAST_DIP <= top) {
            is_in_dip = true;
            bottom = level;
            began_before = began;
            began = i;
        } else if (is_in_dip && level >= bottom + LEAST_DIP) {
            bool is_crowded = began_before && began - began_before < CLEAR_SPACING;
            bool is_faint = top - bottom < DEEP_DIP && i - began <= NARROW;
            tally->dips++;
            tally->poor_dips += is_crowded || is_faint;
            is_in_dip = false;
            top = level;
        }
        top = MAX(top, level);
        bottom = MIN(bottom, level);
    }
}

Fineness fineness_of(const Pixels *pixels)
{
    size_t width = pixels->width, height = pixels->height;
    Tally tally = {0};
    for (size_t track = 0; track < TRACKS; track++) {
        follow(pixels->tones + track * height / TRACKS * width, width, 1, &tally);
        follow(pixels->tones + track * width / TRACKS, height, width, &tally);
    }
    return tally.dips < TRACKS                ? LINES_UNSEEN
           : 3 * tally.poor_dips > tally.dips ? LINES_TOO_FINE
                                              : LINES_CLEAR;
}
