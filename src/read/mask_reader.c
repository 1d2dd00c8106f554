#include "read/mask_reader.h"

#include "image/image.h"
#include "read/decode.h"
#include "read/formats/tiled/tiled_reader.h"
#include "read/line_drawing.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/rows.h"
#include "read/vector_body.h"

#include <stdlib.h>

/* The commonest tone along the picture's edge. It is dark if nearly all there are `inside`. */
static unsigned ground_of(const Pixels *pixels, const uint8_t inside[TONE_COUNT], bool *is_dark)
{
    size_t counts[TONE_COUNT] = {0}, width = pixels->width, height = pixels->height, dark = 0;
    for (size_t x = 0; x < width; x++) {
        counts[pixels->tones[x]]++;
        counts[pixels->tones[(height - 1) * width + x]]++;
    }
    for (size_t y = 0; y < height; y++) {
        counts[pixels->tones[y * width]]++;
        counts[pixels->tones[(y + 1) * width - 1]]++;
    }
    unsigned commonest = 0;
    for (unsigned tone = 0; tone < TONE_COUNT; tone++) {
        dark += inside[tone] * counts[tone];
        commonest = counts[tone] > counts[commonest] ? tone : commonest;
    }
    *is_dark = 100 * dark >= 85 * (2 * (width + height));
    return commonest;
}

static int contrast_of(unsigned tone, unsigned ground)
{
    return abs((int)tone_brightness(tone) - (int)tone_brightness(ground));
}

/* It is much lighter or darker, or of a hue that is not even next to the ground's. */
static bool stands_out(unsigned tone, unsigned ground)
{
    enum { CONTRAST = BRIGHTNESS_LEVELS / 4, HUES = HUE_MAGENTA };
    Hue hue = tone_hue(tone), behind = tone_hue(ground);
    unsigned apart = (hue + HUES - behind) % HUES;
    return hue == HUE_CLEAR || contrast_of(tone, ground) >= CONTRAST ||
           (hue != HUE_GRAY && (behind == HUE_GRAY || (apart > 1 && apart < HUES - 1)));
}

/* On a pale ground, or one with next to nothing on it, what stands out is what is inside. */
static void add_what_stands_out(const Pixels *pixels, const size_t counts[TONE_COUNT],
                                uint8_t dots[TONE_COUNT])
{
    enum { FAINTEST = 5 };
    bool is_dark = false;
    unsigned ground = ground_of(pixels, dots, &is_dark);
    size_t found = 0;
    for (unsigned tone = 0; is_dark && tone < TONE_COUNT; tone++)
        found += stands_out(tone, ground) * counts[tone];
    for (unsigned tone = 0; tone < TONE_COUNT; tone++) {
        if (found > pixels_size(pixels) / 500 ? stands_out(tone, ground) : dots[tone])
            dots[tone] |= DOT_STANDS_OUT | DOT_SHOWS;
        else if (contrast_of(tone, ground) >= FAINTEST)
            dots[tone] |= DOT_SHOWS;
    }
}

/* What is dark or coloured is inside the mask. */
static bool from_picture(Reading *reading, Mask *mask)
{
    Image image;
    Pixels pixels;
    if (!image_open(reading->task, reading->body, reading->options->max_pixels, &image) ||
        !image_to_tones(reading->task, &image, &pixels))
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
    /* If nothing is, this is a white logo on a transparent ground, and all that shows counts. */
    for (unsigned tone = 0; tone < TONE_COUNT && !dark && clear; tone++)
        inside[tone] = tone_hue(tone) != HUE_CLEAR;
    add_what_stands_out(&pixels, counts, inside);
    for (size_t i = 0; i < pixels_size(&pixels); i++)
        pixels.tones[i] = inside[pixels.tones[i]];
    *mask = (Mask){pixels.width, pixels.height, pixels.tones, true, .draw = line_drawing_fill};
    return true;
}

/* Parameters that were posted by mistake would otherwise make a maze of one row. */
static bool check_not_parameters(Reading *reading, Text body)
{
    bool json = body.data[0] == '{' && text_contains(body, TEXT("\":"));
    bool form = is_letter(body.data[0]) &&
                rows_take_line(&(Text){body.data, body.size}).size == body.size &&
                text_contains(body, TEXT("="));
    return (!json && !form) ||
           reading_fail_with(reading, body.data,
                             FACTS(ERROR_MALFORMED_BODY, .remedy = REMEDY_MOVE_PARAMETERS),
                             "The body should be a mask, but it looks like parameters.");
}

static Text without_empty_lines_around(Text body)
{
    while (is_line_break(body.data[0]))
        body = text_from(body, 1);
    while (is_line_break(body.data[body.size - 1]))
        body.size--;
    return body;
}

/* Any character but a space is inside the mask. */
static bool from_text(Reading *reading, Mask *mask)
{
    enum { SUSPICIOUSLY_LONG = 12 };
    Text body = without_empty_lines_around(reading->body);
    size_t width = 0, height = 0;
    for (Text rest = body; rest.size; height++) {
        size_t length = glyph_count(rows_take_line(&rest));
        width = MAX(width, length);
    }
    if (tmx_is_map(body))
        return task_fail(reading->task, ERROR_UNSUPPORTED_MEDIA,
                         "A Tiled map can be solved, but is no mask. Export it as a picture.");
    if (!check_not_parameters(reading, text_trim(body)) ||
        !reading_check_size(reading, (uint64_t)width * height))
        return false;
    if (height == 1 && width >= SUSPICIOUSLY_LONG)
        task_warn(reading->task, NOTICE("mask_single_line"),
                  "The mask is a single line. If it should have several, its line "
                  "breaks were lost on the way.");
    *mask =
        (Mask){(uint32_t)width, (uint32_t)height, task_zalloc(reading->task, width, height), false};
    for (size_t y = 0; mask->dots && y < height; y++) {
        uint8_t *dot = mask->dots + y * width;
        for (Text rest = rows_take_line(&body); rest.size;)
            *dot++ = glyph_next(&rest) > ' ';
    }
    return mask->dots != NULL;
}

static bool has_inside(const Mask *mask)
{
    for (size_t i = 0; i < (size_t)mask->width * mask->height; i++)
        if (mask->dots[i] & DOT_INSIDE)
            return true;
    return false;
}

bool read_mask(Task *task, Text body, const ReadOptions *options, Mask *mask)
{
    Reading reading;
    bool ok = decode_body(&reading, task, body, options) && vector_body_draw_mask(&reading) &&
              (is_image(reading.body) ? from_picture : from_text)(&reading, mask);
    task_recover(task, ERROR_EMPTY_BODY);
    return (ok && has_inside(mask)) ||
           task_fail_with(task, FACTS(ERROR_EMPTY_MASK, .remedy = REMEDY_OMIT_MASK),
                          "The mask is empty. Draw a silhouette with dark pixels, or with "
                          "characters other than spaces.");
}
