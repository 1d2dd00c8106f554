#include "write/pdf/pdf_image.h"

#include "image/codecs/jpeg_encoder.h"

/* A larger picture goes in as a JPEG, since compressing it exactly could not be interrupted. */
#define MOST_EXACT_PIXELS (1 << 20)

static bool put_channels(const Bitmap *bitmap, unsigned channels, Buffer *out)
{
    char *at = buffer_reserve(out, channels * bitmap_size(bitmap));
    if (!at)
        return false;
    for (size_t i = 0; i < bitmap_size(bitmap); i++)
        for (unsigned channel = 0; channel < channels; channel++)
            *at++ = (char)color_channel(bitmap->colors[i], channel);
    buffer_commit(out, at);
    return true;
}

PdfObject pdf_image_add(PdfFile *file, PlacedImage image)
{
    Buffer bytes = {.task = file->out->task};
    bool as_jpeg = image.is_photograph || bitmap_size(&image.bitmap) > MOST_EXACT_PIXELS;
    bool is_grey = bitmap_is_grey(&image.bitmap);
    if (as_jpeg ? !jpeg_encode(bytes.task, &image.bitmap, IMAGE_JPEG_QUALITY, &bytes)
                : !put_channels(&image.bitmap, is_grey ? 1 : 3, &bytes))
        return 0;
    PdfObject object = pdf_reserve(file);
    pdf_begin_object(file, object);
    buffer_printf(file->out,
                  "/Type/XObject/Subtype/Image/Width %u/Height %u/ColorSpace/Device%s"
                  "/BitsPerComponent 8%s",
                  image.bitmap.width, image.bitmap.height, is_grey ? "Gray" : "RGB",
                  as_jpeg ? "/Interpolate true/Filter/DCTDecode" : "");
    (as_jpeg ? pdf_end_with_stream : pdf_end_with_compressed_stream)(file, buffer_text(&bytes));
    buffer_free(&bytes);
    return object;
}
