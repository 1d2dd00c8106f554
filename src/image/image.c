#include "image/image.h"

#include "image/codecs/codecs.h"

static const Codec *codec_of(Text bytes)
{
    static const Codec codecs[] = {
        {"png", "PNG", is_png, png_decode},
        {"jpeg", "JPEG", is_jpeg, jpeg_decode},
        {"gif", "GIF", is_gif, gif_decode},
        {"bmp", "BMP", is_bmp, bmp_decode},
        {"webp", "WebP", is_webp, webp_decode},
        {"netpbm", "Netpbm picture", is_netpbm, netpbm_decode},
    };
    for (size_t i = 0; i < COUNT_OF(codecs); i++)
        if (codecs[i].recognizes(bytes))
            return &codecs[i];
    return NULL;
}

bool is_image(Text bytes)
{
    return codec_of(bytes) != NULL;
}

static bool decode(Decoding *decoding)
{
    Task *task = decoding->task;
    const Codec *codec = codec_of(decoding->image.file);
    if (!codec)
        return task_fail_with(task, FACTS(ERROR_MALFORMED_BODY, .reason = "not_a_picture"),
                              "The body is not a PNG, JPEG, GIF, BMP, WebP or Netpbm picture.");
    decoding->image.format = codec->name;
    decoding->title = codec->title;
    if (task_expect_slow(task))
        codec->decode(decoding, decoding->image.file);
    return task_ok(task);
}

bool image_open(Task *task, Text file, uint64_t max_pixels, Image *image)
{
    Decoding decoding = {task, WANT_SIZE, max_pixels, .image.file = file};
    bool ok = decode(&decoding);
    *image = decoding.image;
    return ok;
}

bool image_to_tones(Task *task, const Image *image, Pixels *pixels)
{
    Decoding decoding = {task, WANT_TONES, UINT64_MAX, UINT64_MAX, .image = *image};
    bool ok = decode(&decoding);
    *pixels = (Pixels){decoding.bitmap.width, decoding.bitmap.height, decoding.tones};
    return ok;
}

bool image_to_bitmap(Task *task, const Image *image, uint64_t most_pixels, Bitmap *bitmap)
{
    Decoding decoding = {task, WANT_COLORS, UINT64_MAX, most_pixels, .image = *image};
    if (!decode(&decoding))
        return false;
    decoding_finish(&decoding);
    *bitmap = decoding.bitmap;
    return task_continue(task);
}
