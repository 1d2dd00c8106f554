#include "write/png/png.h"

#include "draw/geometry.h"
#include "write/picture.h"
#include "write/png/cairo_pen.h"
#include "write/png/png_exact.h"
#include "write/png/png_frame.h"

static bool write_smooth_png(Task *task, const Report *report, const Presentation *presentation,
                             Font *font, Buffer *out)
{
    uint32_t cells = report->maze->grid.size;
    if (cells > MAX_SMOOTH_CELLS)
        return task_fail_with(
            task,
            FACTS(ERROR_LIMIT_EXCEEDED, .parameter = "format", .reason = "too_large_for_output",
                  .value = "png", .count = cells, .limit = MAX_SMOOTH_CELLS),
            "A PNG of this shape can show %d cells, and the maze has %u. Ask for a "
            "smaller one, or for format=svg.",
            MAX_SMOOTH_CELLS, cells);
    Picture picture;
    if (!picture_create(task, report, presentation, font_measurer(font), 6, &picture))
        return false;
    const Scene *scene = &picture.scene;
    Vector size = box_size(scene->box);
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
    Vector origin = {-scene->box.least.x * picture.cell, -scene->box.least.y * picture.cell};
    bool is_clear = scene->palette.is_clear;
    CairoPen cairo = (is_clear ? cairo_pen_begin_transparent
                               : cairo_pen_begin)(task, bitmap, origin, picture.cell);
    cairo.font = font;
    cairo.paints_round_lines = scene_rounding(scene) == 0 && !is_clear && !task->keeps_plain;
    if (!is_clear)
        cairo_pen_clear(&cairo, scene->palette.floor);
    scene_draw(task, scene, &cairo.pen);
    Raster raster = raster_of_bitmap(&bitmap);
    raster.has_alpha = is_clear;
    raster.caveat = picture_caveat(report->maze);
    return cairo_pen_end(&cairo) &&
           png_encode_framed(task, presentation, &raster, scene->palette.floor, out);
}

/* An exact PNG has only tiles, the path and plain marks. It leaves out `via`, so a maze with those
 * gets one only if it is too large to be smoothed. */
static bool can_be_exact(const Maze *maze, const Presentation *presentation)
{
    Markers markers = presentation->mark_style.markers;
    return grid_can(&maze->grid, GRID_SHOWS_AS_TILES) && presentation->look == looks &&
           (markers == MARKERS_SHAPES || markers == MARKERS_NONE) &&
           !mark_style_has_art(&presentation->mark_style) && !presentation->palette.is_black &&
           !presentation->title && !maze->lock_count &&
           (!maze->via_count || maze->grid.size > MAX_SMOOTH_CELLS);
}

bool write_png(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    if (!task_expect_slow(task))
        return false;
    if (can_be_exact(report->maze, presentation))
        return write_exact_png(task, report, presentation, out);
    Font font = font_begin(task, presentation->typeface);
    bool ok = write_smooth_png(task, report, presentation, &font, out);
    font_end(&font);
    return ok;
}
