#include "image/png_decoder.h"

#include "image/png_task.h"

#include <inttypes.h>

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

/* Where a pixel is a small number, the tone of each; in that case libpng need not expand it. */
static bool index_tones(png_structp png, png_infop info, uint8_t tones[TONE_COUNT])
{
    png_colorp palette = NULL;
    png_bytep opacities = NULL;
    int colors = 0, translucent = 0, depth = png_get_bit_depth(png, info);
    bool indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    bool keyed = png_get_tRNS(png, info, &opacities, &translucent, NULL) != 0;
    if (!indexed && (png_get_color_type(png, info) != PNG_COLOR_TYPE_GRAY || depth > 8 || keyed))
        return false;
    png_get_PLTE(png, info, &palette, &colors);
    for (int index = 0; index < 1 << depth; index++) {
        uint8_t gray = (uint8_t)(indexed ? 0 : index * UINT8_MAX / ((1 << depth) - 1));
        png_color color =
            indexed && index < colors ? palette[index] : (png_color){gray, gray, gray};
        uint8_t opacity = opacities && index < translucent ? opacities[index] : UINT8_MAX;
        tones[index] = tone_of((const uint8_t[4]){color.red, color.green, color.blue, opacity});
    }
    return true;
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
static bool read_rows(Task *task, png_structp png, bool interlaced, const uint8_t *by_index,
                      const Pixels *pixels)
{
    enum { ROWS_BETWEEN_CHECKS = 64 };
    uint8_t *row = task_alloc(task, pixels->width, by_index ? 1 : 4);
    if (!row)
        return false;
    static const struct {
        uint32_t left, top, across, down;
    } passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    for (size_t pass = interlaced; pass < (interlaced ? COUNT_OF(passes) : 1); pass++) {
        uint32_t left = passes[pass].left, across = passes[pass].across;
        size_t count = (pixels->width + across - 1 - left) / across;
        for (size_t y = passes[pass].top; count && y < pixels->height; y += passes[pass].down) {
            png_read_row(png, row, NULL);
            uint8_t *tones = pixels->tones + y * pixels->width + left;
            for (size_t x = 0; by_index && x < count; x++)
                tones[x * across] = by_index[row[x]];
            if (!by_index)
                take_row(row, count, tones, across);
            if (y % ROWS_BETWEEN_CHECKS < passes[pass].down && !task_continue(task))
                return false;
        }
    }
    return true;
}

static bool decode(Task *task, png_structp png, png_infop info, uint64_t max_pixels, Pixels *pixels)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text and colour profiles may be compressed bombs, and are of no use here. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    *pixels = (Pixels){png_get_image_width(png, info), png_get_image_height(png, info), NULL};
    if ((uint64_t)pixels->width * pixels->height > max_pixels)
        return task_fail(task, ERROR_MAZE_TOO_LARGE,
                         "The picture is %u by %u pixels; the limit is %" PRIu64
                         " in all. Scale it down.",
                         pixels->width, pixels->height, max_pixels);
    uint8_t by_index[TONE_COUNT];
    bool indexed = index_tones(png, info, by_index);
    if (indexed) {
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, info);
    pixels->tones = task_alloc(task, pixels->width, pixels->height);
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    return pixels->tones && read_rows(task, png, interlaced, indexed ? by_index : NULL, pixels);
}

bool is_png(Text bytes)
{
    return text_starts_with(bytes, TEXT("\x89PNG"));
}

bool png_decode(Task *task, Text file, uint64_t max_pixels, Pixels *pixels)
{
    char reason[PNG_MESSAGE_SIZE] = "";
    Text rest = file;
    if (!task_expect_slow(task))
        return false;
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, reason, png_task_give_up, png_task_ignore,
                                 task, png_task_alloc, png_task_free);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info)
        png_set_read_fn(png, &rest, supply);
    bool ok = info && decode(task, png, info, max_pixels, pixels);
    png_destroy_read_struct(&png, &info, NULL);
    return (ok && task_ok(task)) ||
           task_fail_with(task, FACTS(ERROR_MALFORMED_BODY, .remedy = REMEDY_KEEP_BYTES),
                          "The PNG cannot be read: %s.", text_excerpt(text_of(reason)).text);
}
