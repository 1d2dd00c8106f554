#include "read/pixels.h"

#include "base/png_task.h"

#include <inttypes.h>

/* Below this spread between its channels, a colour counts as gray. */
#define LEAST_CHROMA 48

static uint8_t tone_of(const uint8_t rgba[4])
{
    int on_white[3];
    for (size_t i = 0; i < 3; i++)
        on_white[i] = 255 - (255 - rgba[i]) * rgba[3] / 255;
    int red = on_white[0], green = on_white[1], blue = on_white[2];
    int most = MAX(red, MAX(green, blue)), least = MIN(red, MIN(green, blue));
    int brightness = (77 * red + 150 * green + 29 * blue) >> 11;

    /* A hue is named by which channels are in the upper half of the colour's range. */
    static const Hue hues[8] = {HUE_GRAY, HUE_BLUE,    HUE_GREEN,  HUE_CYAN,
                                HUE_RED,  HUE_MAGENTA, HUE_YELLOW, HUE_GRAY};
    int middle = (most + least) / 2;
    Hue hue = most - least < LEAST_CHROMA
                  ? HUE_GRAY
                  : hues[(red > middle) << 2 | (green > middle) << 1 | (blue > middle)];
    return (uint8_t)((rgba[3] < 32 ? HUE_CLEAR : hue) * BRIGHTNESS_LEVELS + (unsigned)brightness);
}

static void take_row(const uint8_t *rgba, size_t count, uint8_t *tones, size_t spacing)
{
    /* A drawing has few colours, so remember the last two. */
    uint32_t colors[2] = {0, 0};
    uint8_t known[2];
    known[0] = known[1] = tone_of((const uint8_t[4]){0});
    for (size_t x = 0, older = 0; x < count; x++, rgba += 4) {
        uint32_t color = 0;
        memcpy(&color, rgba, sizeof color);
        if (RARELY((color != colors[0]) & (color != colors[1]))) {
            colors[older] = color;
            known[older] = tone_of(rgba);
            older ^= 1;
        }
        tones[x * spacing] = known[color == colors[1]];
    }
}

static void supply(png_structp png, png_bytep bytes, size_t size)
{
    Text *rest = png_get_io_ptr(png);
    if (size > rest->size)
        png_error(png, "the file ends too soon");
    memcpy(bytes, rest->data, size);
    *rest = text_from(*rest, size);
}

/* An interlaced picture comes as seven smaller ones, which are spread out here. */
static bool read_rows(Task *task, png_structp png, bool interlaced, uint8_t *row,
                      const Pixels *pixels)
{
    static const struct {
        uint32_t left, top, across, down;
    } passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    for (size_t pass = interlaced; pass < (interlaced ? COUNT_OF(passes) : 1); pass++) {
        uint32_t left = passes[pass].left, across = passes[pass].across;
        size_t count = (pixels->width + across - 1 - left) / across;
        for (size_t y = passes[pass].top; count && y < pixels->height; y += passes[pass].down) {
            png_read_row(png, row, NULL);
            take_row(row, count, pixels->tones + y * pixels->width + left, across);
            if (y % 64 < passes[pass].down && !task_continue(task))
                return false;
        }
    }
    return true;
}

static bool decode(Reading *reading, png_structp png, png_infop info, Pixels *pixels)
{
    Task *task = reading->task;
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text and colour profiles may be compressed bombs, and are of no use here. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    *pixels = (Pixels){png_get_image_width(png, info), png_get_image_height(png, info), NULL};
    if ((uint64_t)pixels->width * pixels->height > reading->options->max_pixels)
        return task_fail(task, ERROR_MAZE_TOO_LARGE,
                         "The picture is %u by %u pixels; the limit is %" PRIu64 " in all.",
                         pixels->width, pixels->height, reading->options->max_pixels);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_read_update_info(png, info);

    uint8_t *row = task_alloc(task, pixels->width, 4);
    pixels->tones = task_alloc(task, pixels->width, pixels->height);
    return row && pixels->tones &&
           read_rows(task, png, png_get_interlace_type(png, info) != PNG_INTERLACE_NONE, row,
                     pixels);
}

bool pixels_decode(Reading *reading, Pixels *pixels)
{
    Task *task = reading->task;
    char reason[PNG_MESSAGE_SIZE] = "";
    Text rest = reading->body;
    if (!task_expect_slow(task))
        return false;
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, reason, png_task_give_up, png_task_ignore,
                                 task, png_task_alloc, png_task_free);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info)
        png_set_read_fn(png, &rest, supply);
    bool ok = info && decode(reading, png, info, pixels);
    png_destroy_read_struct(&png, &info, NULL);
    return (ok && task_ok(task)) || task_fail(task, ERROR_MALFORMED_BODY,
                                              "The PNG cannot be read: %s. If you sent it with "
                                              "curl -d, use --data-binary instead.",
                                              text_excerpt(text_of(reason)).text);
}

void pixels_count(const Pixels *pixels, size_t counts[256])
{
    /* Four tables, since a run of one tone would otherwise wait on a single counter. */
    uint32_t partial[4][256] = {{0}};
    for (size_t i = 0; i < (size_t)pixels->width * pixels->height; i++)
        partial[i % 4][pixels->tones[i]]++;
    for (size_t tone = 0; tone < 256; tone++)
        counts[tone] =
            (size_t)partial[0][tone] + partial[1][tone] + partial[2][tone] + partial[3][tone];
}
