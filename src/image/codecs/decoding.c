/*
 * A decoder calls decoding_declare with the size in the file's header, then decoding_begin, and
 * then puts its pixels in whatever order the file has them.
 *
 * Turning and mirroring cost nothing: `origin`, `across` and `down` map a pixel of the file
 * straight to its index in the result. To shrink, each pixel is added to the sums of its block, and
 * decoding_finish divides. A block's sums are four 16-bit fields of one word: the count of pixels,
 * red, green and blue.
 */
#include "image/codecs/decoding.h"

#include <inttypes.h>

/* A block of 16 by 16 pixels is the largest whose sums fit 16 bits. */
#define MOST_SHRINK 16

static uint32_t shrunk(uint32_t side, uint32_t shrink)
{
    return (side - 1) / shrink + 1;
}

static bool is_on_its_side(unsigned orientation)
{
    return orientation >= 5;
}

bool decoding_fail(const Decoding *decoding, const char *reason)
{
    return task_fail_with(decoding->task, FACTS(ERROR_MALFORMED_BODY, .remedy = REMEDY_KEEP_BYTES),
                          "The %s cannot be read: %s.", decoding->title,
                          text_excerpt(text_of(reason)).text);
}

bool decoding_declare(Decoding *decoding, uint64_t width, uint64_t height, unsigned orientation)
{
    if (!width || !height)
        return decoding_fail(decoding, "it has no pixels");
    if (MAX(width, height) > INT32_MAX || width * height > decoding->max_pixels)
        return task_fail(decoding->task, ERROR_MAZE_TOO_LARGE,
                         "The picture is %" PRIu64 " by %" PRIu64 " pixels; the limit is %" PRIu64
                         " in all. Scale it down.",
                         width, height, decoding->max_pixels);
    Image *image = &decoding->image;
    decoding->orientation = orientation;
    image->width = (uint32_t)(is_on_its_side(orientation) ? height : width);
    image->height = (uint32_t)(is_on_its_side(orientation) ? width : height);
    uint32_t shrink = 1;
    while (shrink < MOST_SHRINK &&
           (uint64_t)shrunk(image->width, shrink) * shrunk(image->height, shrink) >
               decoding->most_pixels)
        shrink *= 2;
    decoding->bitmap =
        (Bitmap){shrunk(image->width, shrink), shrunk(image->height, shrink), shrink, NULL};
    return decoding->wanted != WANT_SIZE;
}

static void orient(Decoding *decoding)
{
    static const struct {
        bool from_right, from_bottom;
    } corners[] = {
        [2] = {1, 0}, [3] = {1, 1}, [4] = {0, 1}, [6] = {1, 0}, [7] = {1, 1}, [8] = {0, 1}};
    ptrdiff_t width = decoding->bitmap.width, height = decoding->bitmap.height;
    bool from_right = corners[decoding->orientation].from_right;
    bool from_bottom = corners[decoding->orientation].from_bottom;
    ptrdiff_t sideways = from_right ? -1 : 1, upright = from_bottom ? -width : width;
    decoding->origin = from_right * (width - 1) + from_bottom * (height - 1) * width;
    decoding->across = is_on_its_side(decoding->orientation) ? upright : sideways;
    decoding->down = is_on_its_side(decoding->orientation) ? sideways : upright;
}

bool decoding_begin(Decoding *decoding, uint32_t own_shrink)
{
    Task *task = decoding->task;
    size_t size = bitmap_size(&decoding->bitmap);
    orient(decoding);
    decoding->halvings = (unsigned)__builtin_ctz(decoding->bitmap.shrink / own_shrink);
    if (decoding->wanted == WANT_TONES)
        decoding->tones = task_alloc(task, size, 1);
    else if (decoding->wanted == WANT_COLORS)
        decoding->bitmap.colors = task_alloc(task, size, sizeof(Color));
    if (decoding->halvings)
        decoding->sums = task_zalloc(task, size, sizeof *decoding->sums);
    return task_continue(task);
}

static uint8_t tone_of_rgba(Rgba pixel)
{
    return tone_of((const uint8_t[4]){pixel.red, pixel.green, pixel.blue, pixel.opacity});
}

static uint16_t grey_of(Rgba pixel)
{
    return pixel.opacity == UINT8_MAX ? (uint16_t)(pixel.red + pixel.green + pixel.blue)
                                      : GREY_CLEAR;
}

void decoding_use_palette(Decoding *decoding)
{
    GreySink *sink = decoding->sink;
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        decoding->palette_tones[i] = tone_of_rgba(decoding->palette[i]);
        decoding->palette_greys[i] = grey_of(decoding->palette[i]);
    }
    if (sink && sink->take_palette)
        decoding->is_sink_done = !sink->take_palette(sink, decoding->palette_greys, PALETTE_SIZE);
}

static Color on_white(Rgba pixel)
{
    if (pixel.opacity == UINT8_MAX)
        return color_of(pixel.red, pixel.green, pixel.blue);
    unsigned opacity = pixel.opacity;
    return color_of(255 - (255U - pixel.red) * opacity / 255,
                    255 - (255U - pixel.green) * opacity / 255,
                    255 - (255U - pixel.blue) * opacity / 255);
}

static ptrdiff_t index_of(const Decoding *decoding, size_t x, size_t y)
{
    return decoding->origin + (ptrdiff_t)x * decoding->across + (ptrdiff_t)y * decoding->down;
}

static void put_tones(const Decoding *decoding, Strip strip, const Rgba *pixels)
{
    uint8_t *tones = decoding->tones + index_of(decoding, strip.left, strip.y);
    ptrdiff_t step = (ptrdiff_t)strip.spacing * decoding->across;
    /* A drawing has few colours, so remember the last two. */
    uint32_t colors[2] = {0, 0};
    uint8_t known[2];
    known[0] = known[1] = tone_of_rgba((Rgba){0});
    for (size_t x = 0, older = 0; x < strip.count; x++) {
        uint32_t color = 0;
        memcpy(&color, &pixels[x], sizeof color);
        if (RARELY((color != colors[0]) & (color != colors[1]))) {
            colors[older] = color;
            known[older] = tone_of_rgba(pixels[x]);
            older ^= 1;
        }
        tones[(ptrdiff_t)x * step] = known[color == colors[1]];
    }
}

/* With `indexes`, `pixels` is the palette. */
SPECIALIZED void put_colors(const Decoding *decoding, Strip strip, const Rgba *pixels,
                            const uint8_t *indexes)
{
    unsigned halvings = decoding->halvings;
    ptrdiff_t row = index_of(decoding, 0, strip.y >> halvings), across = decoding->across;
    for (size_t i = 0, x = strip.left; i < strip.count; i++, x += strip.spacing) {
        uint64_t color = on_white(pixels[indexes ? indexes[i] : i]);
        ptrdiff_t at = row + (ptrdiff_t)(x >> halvings) * across;
        if (halvings)
            decoding->sums[at] += UINT64_C(1) << 48 | (color & 0xFF0000) << 16 |
                                  (color & 0xFF00) << 8 | (color & 0xFF);
        else
            decoding->bitmap.colors[at] = (Color)color;
    }
}

/* It is given either `pixels` or `indexes`. */
SPECIALIZED void put_greys(Decoding *decoding, Strip strip, const Rgba *pixels,
                           const uint8_t *indexes)
{
    uint16_t greys[1024];
    for (size_t done = 0; done < strip.count && !decoding->is_sink_done; done += COUNT_OF(greys)) {
        GreyRun run = {greys, MIN(strip.count - done, COUNT_OF(greys)),
                       (size_t)index_of(decoding, strip.left + done * strip.spacing, strip.y),
                       (ptrdiff_t)strip.spacing * decoding->across};
        for (size_t i = 0; i < run.count; i++)
            greys[i] =
                pixels ? grey_of(pixels[done + i]) : decoding->palette_greys[indexes[done + i]];
        decoding->is_sink_done = !decoding->sink->take(decoding->sink, run);
    }
}

static bool may_go_on(Decoding *decoding, Strip strip)
{
    enum { PIXELS_BETWEEN_CHECKS = 1 << 16 };
    if (decoding->is_sink_done)
        return false;
    decoding->unchecked += strip.count;
    if (decoding->unchecked < PIXELS_BETWEEN_CHECKS)
        return true;
    decoding->unchecked = 0;
    return task_continue(decoding->task);
}

bool decoding_put(Decoding *decoding, Strip strip, const Rgba *pixels)
{
    if (decoding->tones)
        put_tones(decoding, strip, pixels);
    else if (decoding->sink)
        put_greys(decoding, strip, pixels, NULL);
    else
        put_colors(decoding, strip, pixels, NULL);
    return may_go_on(decoding, strip);
}

bool decoding_put_indexed(Decoding *decoding, Strip strip, const uint8_t *indexes)
{
    if (decoding->tones) {
        uint8_t *tones = decoding->tones + index_of(decoding, strip.left, strip.y);
        ptrdiff_t step = (ptrdiff_t)strip.spacing * decoding->across;
#pragma GCC unroll 4
        for (size_t x = 0; x < strip.count; x++)
            tones[(ptrdiff_t)x * step] = decoding->palette_tones[indexes[x]];
    } else if (decoding->sink) {
        put_greys(decoding, strip, NULL, indexes);
    } else {
        put_colors(decoding, strip, decoding->palette, indexes);
    }
    return may_go_on(decoding, strip);
}

void decoding_finish(Decoding *decoding)
{
    for (size_t i = 0; decoding->sums && i < bitmap_size(&decoding->bitmap); i++) {
        uint64_t sum = decoding->sums[i];
        unsigned count = MAX((unsigned)(sum >> 48), 1);
        decoding->bitmap.colors[i] = color_of((uint16_t)(sum >> 32) / count,
                                              (uint16_t)(sum >> 16) / count, (uint16_t)sum / count);
    }
    task_free(decoding->task, decoding->sums);
}
