#include "write/png/cairo_pen.h"

#include "draw/geometry.h"
#include "draw/glyph_outlines.h"
#include "image/round_line.h"

/* Cairo's time grows faster than a path's length, and it cannot be interrupted within one. */
#define STROKES_AT_ONCE 256

/* On the bitmap's own pixels. The caller destroys it. */
static cairo_surface_t *surface_of(const Bitmap *bitmap, cairo_format_t format)
{
    return cairo_image_surface_create_for_data((unsigned char *)bitmap->colors, format,
                                               (int)bitmap->width, (int)bitmap->height,
                                               (int)(bitmap->width * sizeof(Color)));
}

static void set_color(cairo_t *cairo, Color color)
{
    cairo_set_source_rgb(cairo, color_channel(color, 0) / 255.0, color_channel(color, 1) / 255.0,
                         color_channel(color, 2) / 255.0);
}

static void begin(Pen *pen, Ink ink)
{
    CairoPen *self = (CairoPen *)pen;
    bool sharp = ink.square_ends;
    self->ink = ink;
    set_color(self->cairo, ink.color);
    cairo_set_line_width(self->cairo, ink.width);
    cairo_set_dash(self->cairo, (double[]){0, ink.dot_spacing}, ink.dot_spacing > 0 ? 2 : 0, 0);
    cairo_set_line_cap(self->cairo, sharp ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(self->cairo, sharp ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
}

static void end(Pen *pen)
{
    CairoPen *self = (CairoPen *)pen;
    if (task_continue(self->task)) {
        if (self->ink.fill)
            cairo_fill_preserve(self->cairo);
        if (self->ink.width > 0)
            cairo_stroke(self->cairo);
    }
    cairo_new_path(self->cairo);
    self->strokes = 0;
}

static void begin_stroke(CairoPen *self, Vector from, bool joined)
{
    if (self->strokes >= STROKES_AT_ONCE && ink_allows_cut(self->ink, joined))
        end(&self->pen);
    if (!joined || self->strokes == 0)
        cairo_move_to(self->cairo, from.x, from.y);
    self->strokes++;
}

static void curve(Pen *pen, Curve curve, bool joined)
{
    CairoPen *self = (CairoPen *)pen;
    Vector first = curve_handle(curve, curve.from), second = curve_handle(curve, curve.to);
    begin_stroke(self, curve.from, joined);
    cairo_curve_to(self->cairo, first.x, first.y, second.x, second.y, curve.to.x, curve.to.y);
}

/* On a short line, cairo would spend most of its time making polygons of the round ends. */
static void paint_round_line(CairoPen *self, Stroke stroke)
{
    if (++self->strokes >= STROKES_AT_ONCE)
        end(&self->pen);
    if (!task_ok(self->task))
        return;
    cairo_matrix_t matrix;
    cairo_get_matrix(self->cairo, &matrix);
    RoundLine line = {
        stroke.from.x,  stroke.from.y, stroke.to.x, stroke.to.y, self->ink.width * matrix.xx / 2,
        self->ink.color};
    cairo_matrix_transform_point(&matrix, &line.from_x, &line.from_y);
    cairo_matrix_transform_point(&matrix, &line.to_x, &line.to_y);
    cairo_surface_flush(cairo_get_target(self->cairo));
    round_line_paint(self->bitmap, line);
    cairo_surface_mark_dirty(cairo_get_target(self->cairo));
}

static void stroke(Pen *pen, Stroke stroke, bool joined)
{
    CairoPen *self = (CairoPen *)pen;
    Ink ink = self->ink;
    if (self->paints_round_lines && !ink.fill && !ink.square_ends && ink.dot_spacing == 0) {
        /* The stroke before may have bypassed cairo, so an arc cannot carry on from it. */
        joined = false;
        if (stroke.radius == 0) {
            paint_round_line(self, stroke);
            return;
        }
    }
    begin_stroke(self, stroke.from, joined);
    if (stroke.radius == 0) {
        cairo_line_to(self->cairo, stroke.to.x, stroke.to.y);
        return;
    }
    double angle = atan2(stroke.from.y, stroke.from.x);
    (stroke.radius > 0 ? cairo_arc : cairo_arc_negative)(self->cairo, 0, 0, fabs(stroke.radius),
                                                         angle, angle + stroke_sweep(stroke));
}

static void disc(Pen *pen, Vector center, double radius)
{
    cairo_new_sub_path(((CairoPen *)pen)->cairo);
    cairo_arc(((CairoPen *)pen)->cairo, center.x, center.y, radius, 0, 2 * M_PI);
}

static void label(Pen *pen, Label label)
{
    outlines_draw_label(((CairoPen *)pen)->font, label, pen);
}

static void image(Pen *pen, PlacedImage image)
{
    cairo_t *cairo = ((CairoPen *)pen)->cairo;
    cairo_surface_t *source = surface_of(&image.bitmap, CAIRO_FORMAT_RGB24);
    cairo_matrix_t matrix;
    cairo_save(cairo);
    cairo_translate(cairo, image.box.least.x, image.box.least.y);
    cairo_scale(cairo, box_size(image.box).x / image.bitmap.width,
                box_size(image.box).y / image.bitmap.height);
    cairo_get_matrix(cairo, &matrix);
    bool stays_sharp = !image.is_photograph && matrix.xx >= image.bitmap.shrink;
    cairo_set_source_surface(cairo, source, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             stays_sharp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(source);
}

static CairoPen begin_on(Task *task, Bitmap bitmap, cairo_format_t format, Vector origin,
                         double scale)
{
    cairo_surface_t *surface = surface_of(&bitmap, format);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_translate(cairo, origin.x, origin.y);
    cairo_scale(cairo, scale, scale);
    return (CairoPen){{begin, stroke, curve, disc, end, label, image}, task, cairo, bitmap};
}

CairoPen cairo_pen_begin(Task *task, Bitmap bitmap, Vector origin, double scale)
{
    return begin_on(task, bitmap, CAIRO_FORMAT_RGB24, origin, scale);
}

CairoPen cairo_pen_begin_transparent(Task *task, Bitmap bitmap, Vector origin, double scale)
{
    memset(bitmap.colors, 0, bitmap_size(&bitmap) * sizeof(Color));
    return begin_on(task, bitmap, CAIRO_FORMAT_ARGB32, origin, scale);
}

/* cairo keeps each channel multiplied by the opacity, and a PNG does not. */
static void divide_by_opacity(Bitmap bitmap)
{
    for (Color *pixel = bitmap.colors; pixel < bitmap.colors + bitmap_size(&bitmap); pixel++) {
        unsigned opacity = *pixel >> 24;
        if (opacity > 0 && opacity < 0xFF)
            *pixel = opacity << 24 | color_of(color_channel(*pixel, 0) * 0xFFU / opacity,
                                              color_channel(*pixel, 1) * 0xFFU / opacity,
                                              color_channel(*pixel, 2) * 0xFFU / opacity);
    }
}

void cairo_pen_clear(CairoPen *pen, Color color)
{
    set_color(pen->cairo, color);
    cairo_paint(pen->cairo);
}

/* Given what it is asked to do, cairo fails only for want of memory. */
bool cairo_pen_end(CairoPen *pen)
{
    cairo_status_t status = cairo_status(pen->cairo);
    if (cairo_image_surface_get_format(cairo_get_target(pen->cairo)) == CAIRO_FORMAT_ARGB32)
        divide_by_opacity(pen->bitmap);
    cairo_destroy(pen->cairo);
    if (status != CAIRO_STATUS_SUCCESS)
        return task_fail(pen->task, ERROR_OUT_OF_MEMORY, "The picture could not be drawn: %s.",
                         cairo_status_to_string(status));
    return task_ok(pen->task);
}
