/* A silhouette, from text or a PNG picture. */
#include "read/glyphs.h"
#include "read/pixels.h"
#include "read/rows.h"

static bool from_picture(Reading *reading, Mask *mask)
{
    Pixels pixels;
    if (!pixels_decode(reading, &pixels))
        return false;
    size_t counts[TONE_COUNT], dark = 0, clear = 0;
    uint8_t inside[TONE_COUNT];
    pixels_count(&pixels, counts);
    for (unsigned tone = 0; tone < TONE_COUNT; tone++) {
        Hue hue = tone_hue(tone);
        inside[tone] =
            hue != HUE_CLEAR && (hue != HUE_GRAY || tone_brightness(tone) < BRIGHTNESS_LEVELS / 2);
        dark += inside[tone] * counts[tone];
        clear += (hue == HUE_CLEAR) * counts[tone];
    }
    /* A white logo on a transparent ground. */
    for (unsigned tone = 0; tone < TONE_COUNT && !dark && clear; tone++)
        inside[tone] = tone_hue(tone) != HUE_CLEAR;
    for (size_t i = 0; i < pixels_size(&pixels); i++)
        pixels.tones[i] = inside[pixels.tones[i]];
    *mask = (Mask){pixels.width, pixels.height, pixels.tones, true};
    return true;
}

static bool from_text(Reading *reading, Mask *mask)
{
    if (!rows_split(reading))
        return false;
    size_t width = 0;
    for (size_t y = 0; y < reading->row_count; y++)
        width = MAX(width, glyph_count(reading->rows[y]));
    if (!reading_check_size(reading, (uint64_t)width * reading->row_count))
        return false;
    *mask = (Mask){(uint32_t)width, (uint32_t)reading->row_count,
                   task_zalloc(reading->task, width, reading->row_count), false};
    for (size_t y = 0; mask->dots && y < mask->height; y++) {
        uint8_t *dot = mask->dots + y * width;
        for (Text rest = reading->rows[y]; rest.size;)
            *dot++ = glyph_next(&rest) > ' ';
    }
    return mask->dots != NULL;
}

bool read_mask(Task *task, Text body, const ReadOptions *options, Mask *mask)
{
    Reading reading;
    bool ok = reading_begin(&reading, task, body, options) &&
              (is_png(reading.body) ? from_picture : from_text)(&reading, mask);
    if (task->error.code == ERROR_EMPTY_BODY)
        task->error = (Error){0};
    return (ok && memchr(mask->dots, 1, (size_t)mask->width * mask->height)) ||
           task_fail(
               task, ERROR_EMPTY_MASK,
               "The mask is empty. Send a silhouette drawn with dark pixels, or with characters "
               "other than spaces; for a maze without a mask, use GET.");
}
