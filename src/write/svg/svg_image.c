#include "write/svg/svg_image.h"

#include "base/base64.h"
#include "draw/geometry.h"
#include "image/codecs/jpeg_encoder.h"
#include "image/codecs/png_encoder.h"
#include "write/svg/svg_pen.h"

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
    base64_encode(buffer_text(&file), out);
    buffer_put(out, "\"/>\n");
    buffer_free(&file);
}
