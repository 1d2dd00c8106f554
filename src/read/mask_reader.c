#include "read/mask_reader.h"

#include "image/image.h"
#include "read/decode.h"
#include "read/formats/tiled/tiled_reader.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/rows.h"
#include "read/vector_body.h"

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
    for (size_t i = 0; i < pixels_size(&pixels); i++)
        pixels.tones[i] = inside[pixels.tones[i]];
    *mask = (Mask){pixels.width, pixels.height, pixels.tones, true};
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

bool read_mask(Task *task, Text body, const ReadOptions *options, Mask *mask)
{
    Reading reading;
    bool ok = decode_body(&reading, task, body, options) && vector_body_draw_mask(&reading) &&
              (is_image(reading.body) ? from_picture : from_text)(&reading, mask);
    task_recover(task, ERROR_EMPTY_BODY);
    return (ok && memchr(mask->dots, 1, (size_t)mask->width * mask->height)) ||
           task_fail_with(task, FACTS(ERROR_EMPTY_MASK, .remedy = REMEDY_OMIT_MASK),
                          "The mask is empty. Draw a silhouette with dark pixels, or with "
                          "characters other than spaces.");
}
