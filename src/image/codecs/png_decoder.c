/* PNG of every depth and colour type, through libpng. */
#include "image/codecs/codecs.h"
#include "image/codecs/exif.h"
#include "image/codecs/png_task.h"

/*
 * If the picture has a palette, or is gray with 8 bits or fewer, lists the colour of each value and
 * returns true. libpng then need not expand the pixels.
 */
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

static Strip first_row_of_pass(int64_t width, int pass)
{
    return (Strip){(size_t)PNG_PASS_START_ROW(pass), (size_t)PNG_PASS_COLS(width, pass),
                   (size_t)PNG_PASS_START_COL(pass), (size_t)PNG_PASS_COL_OFFSET(pass)};
}

/*
 * An interlaced picture comes as seven smaller ones. libpng would join them only in a whole picture
 * at full size, which is never held here.
 */
static bool read_rows(Decoding *decoding, png_structp png, png_infop info, bool indexed)
{
    uint32_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    void *row = task_alloc(decoding->task, width, indexed ? 1 : sizeof(Rgba));
    if (!row)
        return false;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        Strip strip = interlaced ? first_row_of_pass(width, pass) : whole_row(0, width);
        size_t down = interlaced ? (size_t)PNG_PASS_ROW_OFFSET(pass) : 1;
        for (; strip.count && strip.y < height; strip.y += down) {
            png_read_row(png, row, NULL);
            if (!(indexed ? decoding_put_indexed(decoding, strip, row)
                          : decoding_put(decoding, strip, row)))
                return false;
        }
    }
    return true;
}

static void take_caveat(Decoding *decoding, png_structp png, png_infop info)
{
    const Text keyword = TEXT(PNG_CAVEAT_KEYWORD "\0");
    png_unknown_chunkp chunks = NULL;
    int count = png_get_unknown_chunks(png, info, &chunks);
    for (int i = 0; i < count && !decoding->image.caveat; i++) {
        Text text = {(const char *)chunks[i].data, chunks[i].size};
        if (text.size > keyword.size && text_starts_with(text, keyword))
            decoding->image.caveat =
                task_format(decoding->task, "%s", text_excerpt(text_from(text, keyword.size)).text);
    }
}

/* As in a browser, only a chunk that comes before the pixels counts. */
static unsigned orientation_of(png_structp png, png_infop info)
{
    png_unknown_chunkp chunks = NULL;
    int count = png_get_unknown_chunks(png, info, &chunks);
    for (int i = 0; i < count; i++)
        if (memcmp(chunks[i].name, "eXIf", 4) == 0)
            return exif_orientation((Text){(const char *)chunks[i].data, chunks[i].size});
    return 0;
}

static bool decode(Decoding *decoding, png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)))
        return decoding_fail(decoding, png_get_error_ptr(png));
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /*
     * Chunks such as colour profiles are of no use here, and may be compressed bombs. eXIf and
     * tEXt are kept as raw bytes, since libpng limits the size of those before it allocates.
     */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "eXIf", 1);
    if (decoding->wanted == WANT_SIZE)
        png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "tEXt", 1);
    png_read_info(png, info);
    take_caveat(decoding, png, info);
    unsigned orientation = orientation_of(png, info);
    if (!decoding_declare(decoding, png_get_image_width(png, info), png_get_image_height(png, info),
                          MAX(orientation, UPRIGHT)))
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
    return decoding_begin(decoding, 1) && read_rows(decoding, png, info, indexed);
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
