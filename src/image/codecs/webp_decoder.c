/* Still WebP pictures, through libwebp, which can shrink a picture as it decodes. */
#include "image/codecs/codecs.h"

#include <webp/decode.h>

/* The library cannot be interrupted, so it is fed a little at a time. */
#define BYTES_BETWEEN_CHECKS ((size_t)16 << 10)

static bool fail(const Decoding *decoding, VP8StatusCode status)
{
    bool cut_off = status == VP8_STATUS_NOT_ENOUGH_DATA || status == VP8_STATUS_SUSPENDED;
    return decoding_fail(decoding, cut_off ? ENDS_TOO_SOON : "its data is damaged");
}

/* What the library will allocate. It holds all of a lossless picture, and a lossy one's opacity. */
static size_t library_bytes(const Decoding *decoding, const WebPBitstreamFeatures *features)
{
    enum { FIXED = 1 << 18, PER_COLUMN = 128, PER_PIXEL = 5 };
    size_t width = decoding->image.width;
    bool is_held = !decoding->image.lossy || features->has_alpha;
    return FIXED + PER_COLUMN * width + (is_held ? PER_PIXEL * width * decoding->image.height : 0);
}

static bool feed(const Decoding *decoding, WebPDecoderConfig *config, Text file)
{
    WebPIDecoder *decoder = WebPIDecode(NULL, 0, config);
    if (!decoder)
        return task_fail(decoding->task, ERROR_OUT_OF_MEMORY, "The WebP decoder could not start.");
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    for (size_t fed = 0;
         status == VP8_STATUS_SUSPENDED && fed < file.size && task_continue(decoding->task);) {
        fed = MIN(fed + BYTES_BETWEEN_CHECKS, file.size);
        status = WebPIUpdate(decoder, (const uint8_t *)file.data, fed);
    }
    WebPIDelete(decoder);
    return status == VP8_STATUS_OK || fail(decoding, status);
}

static bool read_rows(Decoding *decoding, Task *scratch, WebPDecoderConfig *config, Text file)
{
    const Bitmap *size = &decoding->bitmap;
    Rgba *pixels = task_alloc(scratch, bitmap_size(size), sizeof *pixels);
    if (!pixels || !task_charge(scratch, library_bytes(decoding, &config->input)))
        return false;
    config->options.use_scaling = size->shrink > 1;
    config->options.scaled_width = (int)size->width;
    config->options.scaled_height = (int)size->height;
    config->output.colorspace = MODE_RGBA;
    config->output.is_external_memory = true;
    config->output.u.RGBA = (WebPRGBABuffer){(uint8_t *)pixels, (int)(size->width * sizeof *pixels),
                                             bitmap_size(size) * sizeof *pixels};
    bool ok = feed(decoding, config, file) && decoding_begin(decoding, size->shrink);
    for (size_t y = 0; ok && y < size->height; y++)
        ok = decoding_put(decoding, whole_row(y, size->width), pixels + y * size->width);
    return ok;
}

bool webp_decode(Decoding *decoding, Text file)
{
    enum { LOSSY = 1 };
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return decoding_fail(decoding, "the library is of another version");
    VP8StatusCode status = WebPGetFeatures((const uint8_t *)file.data, file.size, &config.input);
    if (status != VP8_STATUS_OK)
        return fail(decoding, status);
    if (config.input.has_animation)
        return task_fail_with(
            decoding->task, FACTS(ERROR_UNSUPPORTED_MEDIA, .reason = "picture_animated"),
            "The body is an animated WebP, which is not read. Send one frame of it.");
    decoding->image.lossy = config.input.format == LOSSY;
    if (!decoding_declare(decoding, (uint64_t)config.input.width, (uint64_t)config.input.height,
                          UPRIGHT))
        return false;
    Task scratch;
    task_begin_part(&scratch, decoding->task);
    bool ok = read_rows(decoding, &scratch, &config, file);
    return task_end_part(&scratch, decoding->task) && ok;
}
