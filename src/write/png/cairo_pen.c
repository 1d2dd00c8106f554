#include "write/png/cairo_pen.h"

#include "draw/font.h"
#include "draw/geometry.h"
#include "image/round_line.h"
#include "write/png/font.h"

/* Cairo's time grows faster than a path's length, and it cannot be interrupted within one. */
#define STROKES_AT_ONCE 256

typedef struct {
    Pen pen;
    Task *task;
    cairo_t *cairo;
    Bitmap bitmap; /* cairo's own pixels, if plain lines may be painted straight onto them */
    Ink ink;
    size_t strokes;
} CairoPen;

cairo_surface_t *cairo_pen_surface(const Bitmap *bitmap)
{
    return cairo_image_surface_create_for_data((unsigned char *)bitmap->colors, CAIRO_FORMAT_RGB24,
                                               (int)bitmap->width, (int)bitmap->height,
                                               (int)(bitmap->width * sizeof(Color)));
}

void cairo_pen_color(cairo_t *cairo, Color color)
{
    cairo_set_source_rgb(cairo, color_channel(color, 0) / 255.0, color_channel(color, 1) / 255.0,
                         color_channel(color, 2) / 255.0);
}

static void begin(Pen *pen, Ink ink)
{
    CairoPen *self = (CairoPen *)pen;
    bool sharp = ink.square_ends;
    self->ink = ink;
    cairo_pen_color(self->cairo, ink.color);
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

static void lead_in(CairoPen *self, Vector from, bool joined)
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
    lead_in(self, curve.from, joined);
    cairo_curve_to(self->cairo, first.x, first.y, second.x, second.y, curve.to.x, curve.to.y);
}

/* Cairo makes a polygon of each round end, which is most of its time on short lines. */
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
    if (self->bitmap.colors && !ink.fill && !ink.square_ends && ink.dot_spacing == 0) {
        /* Cairo may not have seen the stroke before. */
        joined = false;
        if (stroke.radius == 0) {
            paint_round_line(self, stroke);
            return;
        }
    }
    lead_in(self, stroke.from, joined);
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

void cairo_pen_label(Task *task, cairo_t *cairo, Label label)
{
    if (!font_use(task, cairo))
        return;
    cairo_pen_color(cairo, label.color);
    cairo_set_font_size(cairo, label.size);
    cairo_move_to(cairo, label_left(label), label.at.y);
    cairo_show_text(cairo, label.text);
    cairo_new_path(cairo);
}

static void label(Pen *pen, Label label)
{
    cairo_pen_label(((CairoPen *)pen)->task, ((CairoPen *)pen)->cairo, label);
}

bool cairo_pen_check(Task *task, cairo_status_t status)
{
    if (status != CAIRO_STATUS_SUCCESS)
        return task_fail(task, ERROR_OUT_OF_MEMORY, "The picture could not be drawn: %s.",
                         cairo_status_to_string(status));
    return task_ok(task);
}

/* None for a rounded look, in which the joints between lines and curves would show. */
static Bitmap bitmap_for(cairo_t *cairo, const Task *task, const Scene *scene)
{
    cairo_surface_t *surface = cairo_get_target(cairo);
    if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE ||
        cairo_image_surface_get_format(surface) != CAIRO_FORMAT_RGB24 ||
        scene->look->rounding > 0 || task->keeps_plain)
        return (Bitmap){0};
    return (Bitmap){.width = (uint32_t)cairo_image_surface_get_width(surface),
                    .height = (uint32_t)cairo_image_surface_get_height(surface),
                    .colors = (Color *)(void *)cairo_image_surface_get_data(surface)};
}

bool cairo_pen_paint(Task *task, cairo_t *cairo, const Scene *scene, double scale)
{
    Box box = scene->box;
    cairo_save(cairo);
    cairo_pen_color(cairo, scene->palette.floor);
    cairo_rectangle(cairo, 0, 0, ceil(box_size(box).x * scale), ceil(box_size(box).y * scale));
    cairo_fill(cairo);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, -box.least.x, -box.least.y);
    CairoPen pen = {
        {begin, stroke, curve, disc, end, label}, task, cairo, bitmap_for(cairo, task, scene)};
    scene_draw(task, scene, &pen.pen);
    cairo_restore(cairo);
    return cairo_pen_check(task, cairo_status(cairo));
}
