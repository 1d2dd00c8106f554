/* Shapes with slanted or curved walls, painted by cairo. */
#include "write/png/png_smooth.h"

#include "draw/geometry.h"
#include "write/picture.h"
#include "write/png/cairo_pen.h"

bool write_smooth_png(Task *task, const Report *report, const Presentation *presentation,
                      Buffer *out)
{
    uint32_t cells = report->maze->grid.size;
    if (cells > MAX_CAIRO_CELLS)
        return task_fail_with(
            task,
            FACTS(ERROR_LIMIT_EXCEEDED, .parameter = "format", .reason = "too_large_for_output",
                  .value = "png", .count = cells, .limit = MAX_CAIRO_CELLS),
            "A PNG of this shape can show %d cells, and the maze has %u. Ask for a "
            "smaller one, or for format=svg.",
            MAX_CAIRO_CELLS, cells);
    Picture picture;
    if (!picture_create(task, report, presentation, 6, &picture))
        return false;
    Vector size = box_size(picture.scene.box);
    /* Rounding must not take a drawing that just fits past its frame. */
    double slack = presentation->frame_width ? 1e-4 : 0;
    uint64_t width = (uint64_t)ceil(size.x * picture.cell - slack);
    uint64_t height = (uint64_t)ceil(size.y * picture.cell - slack);
    if (MAX(width, height) > MAX_SMOOTH_SIDE || width * height > MAX_SMOOTH_PIXELS)
        return picture_fail_too_large(task, width, height, MAX_SMOOTH_PIXELS);

    Bitmap bitmap = {(uint32_t)width, (uint32_t)height, 1};
    bitmap.colors = task_alloc(task, bitmap_size(&bitmap), sizeof(Color));
    if (!bitmap.colors)
        return false;
    cairo_surface_t *target = cairo_pen_surface(&bitmap);
    cairo_t *cairo = cairo_create(target);
    bool ok = cairo_pen_paint(task, cairo, &picture.scene, picture.cell);
    cairo_destroy(cairo);
    cairo_surface_destroy(target);
    Raster raster = raster_of_bitmap(&bitmap);
    raster.caveat = picture_caveat(report->maze);
    return ok && picture_encode(task, presentation, &raster, presentation->palette.floor, out);
}
