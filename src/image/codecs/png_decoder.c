#include "image/codecs/codecs.h"
#include "image/codecs/png_task.h"

/* Where a pixel is a small number, the colour of each; in that case libpng need not expand it. */
static bool take_palette(Decoding *decoding, png_structp png, png_infop info)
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
        decoding->palette[index] = (Rgba){color.red, color.green, color.blue, opacity};
    }
    decoding_use_palette(decoding);
    return true;
}

static void supply(png_structp png, png_bytep bytes, size_t size)
{
    Text *rest = png_get_io_ptr(png);
    if (size > rest->size)
        png_error(png, ENDS_TOO_SOON);
    memcpy(bytes, rest->data, size);
    *rest = text_from(*rest, size);
}

/* An interlaced picture comes as seven smaller ones. */
static bool read_rows(Decoding *decoding, png_structp png, bool interlaced, bool indexed)
{
    static const struct {
        uint32_t left, top, across, down;
    } passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8},
                  {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    const Image *image = &decoding->image;
    void *row = task_alloc(decoding->task, image->width, indexed ? 1 : sizeof(Rgba));
    if (!row)
        return false;
    for (size_t pass = interlaced; pass < (interlaced ? COUNT_OF(passes) : 1); pass++) {
        uint32_t left = passes[pass].left, across = passes[pass].across;
        Strip strip = {passes[pass].top, (image->width + across - 1 - left) / across, left, across};
        for (; strip.count && strip.y < image->height; strip.y += passes[pass].down) {
            png_read_row(png, row, NULL);
            if (!(indexed ? decoding_put_indexed(decoding, strip, row)
                          : decoding_put(decoding, strip, row)))
                return false;
        }
    }
    return true;
}

static bool decode(Decoding *decoding, png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)))
        return decoding_fail(decoding, png_get_error_ptr(png));
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text and colour profiles may be compressed bombs, and are of no use here. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    if (!decoding_declare(decoding, png_get_image_width(png, info), png_get_image_height(png, info),
                          UPRIGHT))
        return false;
    bool indexed = take_palette(decoding, png, info);
    if (indexed) {
        png_set_packing(png);
        /* Every index has a colour here, and the check is a pass over all the pixels. */
        png_set_check_for_invalid_index(png, 0);
    } else {
        png_set_expand(png);
        png_set_strip_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    }
    png_read_update_info(png, info);
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    return decoding_begin(decoding, 1) && read_rows(decoding, png, interlaced, indexed);
}

bool is_png(Text bytes)
{
    return text_starts_with(bytes, TEXT("\x89PNG"));
}

bool png_decode(Decoding *decoding, Text file)
{
    char reason[PNG_MESSAGE_SIZE] = "";
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, reason, png_task_give_up, png_task_ignore,
                                 decoding->task, png_task_alloc, png_task_free);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info)
        png_set_read_fn(png, &file, supply);
    bool ok = info ? decode(decoding, png, info) : decoding_fail(decoding, reason);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}
