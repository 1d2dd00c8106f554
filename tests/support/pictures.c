#include "support/pictures.h"

#include "draw/geometry.h"
#include "grid/placement.h"
#include "support/programs.h"

#include <png.h>
#include <stdlib.h>

Raster decode_png(Text bytes)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_memory(&png, bytes.data, bytes.size), "%s: %.200s",
              png.message, bytes.data);
    png.format = PNG_FORMAT_RGB;
    Raster image = {png.width, png.height,
                    task_zalloc(test_task(), (size_t)png.width * png.height, 3)};
    cr_assert(png_image_finish_read(&png, NULL, image.rgb, 0, NULL), "%s", png.message);
    return image;
}

Raster rasterize(Reply reply)
{
    cr_assert_eq(reply.status, 200, "%s", reply.body);
    if (strcmp(reply.type, "image/png") == 0)
        return decode_png(reply_text(reply));
    bool svg = strcmp(reply.type, "image/svg+xml") == 0;
    return decode_png(run_command(svg ? "rsvg-convert" : "pdftoppm -png -r 110 -singlefile -",
                                  reply_text(reply)));
}

Color color_at(Raster image, uint32_t x, uint32_t y)
{
    const uint8_t *pixel = image.rgb + 3 * ((size_t)y * image.width + x);
    return (Color)pixel[0] << 16 | (Color)pixel[1] << 8 | pixel[2];
}

bool resembles(Color a, Color b)
{
    int difference = 0;
    for (unsigned channel = 0; channel < 3; channel++)
        difference += abs(color_channel(a, channel) - color_channel(b, channel));
    return difference < 40;
}

View view_reply(Reply reply, const Grid *grid)
{
    Raster image = rasterize(reply);
    double margin = strcmp(reply.type, "application/pdf") == 0 && !grid->wrap ? 0.3 : 0.6;
    Box found = {{INFINITY, INFINITY}, {0, 0}};
    for (uint32_t y = 0; y < image.height; y++)
        for (uint32_t x = 0; x < image.width; x++)
            if (resembles(color_at(image, x, y), FLOOR))
                found = (Box){{fmin(found.least.x, x), fmin(found.least.y, y)},
                              {fmax(found.most.x, x + 1), y + 1}};
    Box box = placement_bounds(grid);
    double scale = box_size(found).x / (box_size(box).x + 2 * margin);
    return (View){image,
                  {found.least.x + (margin - box.least.x) * scale,
                   found.least.y + (margin - box.least.y) * scale},
                  scale};
}

bool shows(View view, Vector at, Color color)
{
    return resembles(color_at(view.image, (uint32_t)(view.origin.x + at.x * view.scale),
                              (uint32_t)(view.origin.y + at.y * view.scale)),
                     color);
}
