#include "write/svg/svg_image.h"

#include "draw/geometry.h"
#include "image/codecs/bytes.h"
#include "image/codecs/jpeg_encoder.h"
#include "image/codecs/png_encoder.h"
#include "write/svg/svg_pen.h"

static void put_base64(Buffer *out, Text bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *at = buffer_reserve(out, (bytes.size + 2) / 3 * 4);
    for (size_t i = 0; at && i < bytes.size; i += 3) {
        uint32_t group = bytes_number(bytes, i, 3, true);
        for (size_t digit = 0; digit < 4; digit++)
            *at++ = (char)(i + digit <= bytes.size ? digits[group >> (18 - 6 * digit) & 63] : '=');
    }
    if (at)
        buffer_commit(out, at);
}

void svg_embed_image(Pen *pen, PlacedImage image)
{
    const SvgPen *svg = (SvgPen *)pen;
    Buffer *out = svg->out, file = {.task = out->task};
    Raster raster = raster_of_bitmap(&image.bitmap);
    if (image.is_photograph ? !jpeg_encode(out->task, &image.bitmap, IMAGE_JPEG_QUALITY, &file)
                            : !png_encode(out->task, &raster, &file))
        return;
    Vector corner = svg_pen_point(svg, image.box.least);
    svg_put_number(out, "<image x=\"", corner.x);
    svg_put_number(out, "\" y=\"", corner.y);
    svg_put_number(out, "\" width=\"", box_size(image.box).x * svg->scale);
    svg_put_number(out, "\" height=\"", box_size(image.box).y * svg->scale);
    buffer_printf(out,
                  "\" preserveAspectRatio=\"none\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                  "xlink:href=\"data:image/%s;base64,",
                  image.is_photograph ? "jpeg" : "png");
    put_base64(out, buffer_text(&file));
    buffer_put(out, "\"/>\n");
    buffer_free(&file);
}
