#include "image/image.h"

#include "image/codecs/codecs.h"

typedef struct {
    const char *name, *title;
    bool (*decode)(Decoding *decoding, Text file);
} Codec;

static const Codec codecs[] = {
    [IMAGE_PNG] = {"png", "PNG", png_decode},
    [IMAGE_JPEG] = {"jpeg", "JPEG", jpeg_decode},
    [IMAGE_GIF] = {"gif", "GIF", gif_decode},
    [IMAGE_BMP] = {"bmp", "BMP", bmp_decode},
    [IMAGE_WEBP] = {"webp", "WebP", webp_decode},
    [IMAGE_NETPBM] = {"netpbm", "Netpbm picture", netpbm_decode},
};

static bool decode(Decoding *decoding)
{
    Task *task = decoding->task;
    const Codec *codec = &codecs[image_format_of(decoding->image.file)];
    if (!codec->decode)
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

bool image_to_greys(Task *task, const Image *image, GreySink *sink)
{
    Decoding decoding = {task, WANT_GREYS, UINT64_MAX, UINT64_MAX, .image = *image, .sink = sink};
    return decode(&decoding);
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
