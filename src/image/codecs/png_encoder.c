#include "image/codecs/png_encoder.h"

#include "image/codecs/png_task.h"

#include <zlib.h>

static void append(png_structp png, png_bytep bytes, size_t size)
{
    if (!buffer_append(png_get_io_ptr(png), bytes, size))
        png_error(png, "no memory");
}

static void flush(png_structp png UNUSED)
{
}

static void describe(png_structp png, png_infop info, const Raster *raster, bool noisy)
{
    bool few_colors = raster->palette && raster->palette_size <= 16;
    int direct = raster->has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, raster->width, raster->height, few_colors ? 4 : 8,
                 raster->palette ? PNG_COLOR_TYPE_PALETTE : direct, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_color colors[PNG_MAX_PALETTE_LENGTH];
    for (unsigned i = 0; raster->palette && i < raster->palette_size; i++) {
        Color color = raster->palette[i];
        colors[i] =
            (png_color){color_channel(color, 0), color_channel(color, 1), color_channel(color, 2)};
    }
    if (raster->palette)
        png_set_PLTE(png, info, colors, (int)raster->palette_size);
    png_byte opacities[8];
    for (unsigned i = 0; i < COUNT_OF(opacities); i++)
        opacities[i] = raster->clear_entries >> i & 1 ? 0 : 0xFF;
    if (raster->clear_entries)
        png_set_tRNS(png, info, opacities, (int)MIN(raster->palette_size, COUNT_OF(opacities)),
                     NULL);
    /* Trying filters and searching harder would triple the time, for little gain on flat colour. */
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, (uint64_t)raster->width * raster->height > 1000000 ? 1 : 4);
    /* zlib sweeps its whole hash table for every 32 KiB, and flat colour needs a small one. */
    if (!raster->palette && !noisy)
        png_set_compression_mem_level(png, 6);
    if (noisy) {
        /* Noise has no repeats to search for, but its differences are small. */
        png_set_filter(png, 0, PNG_FILTER_UP);
        png_set_compression_strategy(png, Z_HUFFMAN_ONLY);
    }
    png_text caveat = {.compression = PNG_TEXT_COMPRESSION_NONE,
                       .key = PNG_CAVEAT_KEYWORD,
                       .text = (char *)raster->caveat};
    if (raster->caveat)
        png_set_text(png, info, &caveat, 1);
    png_write_info(png, info);
    /* The indices are our own, and checking each takes time. */
    png_set_check_for_invalid_index(png, 0);

    /* How a Raster's rows differ from the file's: an index takes a whole byte, and a Color four. */
    bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    if (raster->palette)
        png_set_packing(png);
    else if (!raster->has_alpha)
        png_set_filler(png, 0, is_little_endian ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    else if (!is_little_endian)
        png_set_swap_alpha(png);
    if (!raster->palette && is_little_endian)
        png_set_bgr(png);
}

static bool encode(Task *task, png_structp png, png_infop info, const Raster *raster, bool noisy)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    describe(png, info, raster, noisy);
    for (uint32_t y = 0; y < raster->height; y++) {
        if (y % 64 == 0 && !task_continue(task))
            return false;
        png_write_row(png, raster->row(raster->source, y));
    }
    png_write_end(png, info);
    return true;
}

static bool write_file(Task *task, const Raster *raster, bool noisy, Buffer *out)
{
    png_structp png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, png_task_give_up, png_task_ignore,
                                  task, png_task_alloc, png_task_free);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info)
        png_set_write_fn(png, out, append, flush);
    bool ok = info && encode(task, png, info, raster, noisy);
    png_destroy_write_struct(&png, &info);
    return (ok && task_ok(task)) ||
           task_fail(task, ERROR_OUT_OF_MEMORY, "The PNG could not be written.");
}

static const uint8_t *row_of_bitmap(void *source, uint32_t y)
{
    const Bitmap *bitmap = source;
    return (const uint8_t *)(bitmap->colors + (size_t)y * bitmap->width);
}

Raster raster_of_bitmap(Bitmap *bitmap)
{
    return (Raster){bitmap->width, bitmap->height, .row = row_of_bitmap, .source = bitmap};
}

bool png_encode(Task *task, const Raster *raster, Buffer *out)
{
    return write_file(task, raster, false, out);
}

bool png_encode_photograph(Task *task, const Raster *raster, Buffer *out)
{
    return write_file(task, raster, true, out);
}
