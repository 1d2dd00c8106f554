#include "write/pdf/pdf_pen.h"

#include "base/digits.h"
#include "draw/geometry.h"

/* Viewers are slow on long paths. */
#define STROKES_AT_ONCE 256
#define PIECE_BYTES ((size_t)512 << 10)

typedef struct {
    Pen pen;
    Buffer text;
    PdfPage page;
    Vector origin; /* of the drawing, on the page */
    double scale;
    Ink ink;
    size_t strokes;
} PdfPen;

SPECIALIZED void put_operation(Buffer *text, const double *operands, size_t count, unsigned places,
                               const char *name)
{
    char *at = buffer_reserve(text, count * (MAX_DECIMAL + 1) + strlen(name));
    if (!at)
        return;
    for (size_t i = 0; i < count; i++) {
        at = digits_put_decimal(at, operands[i], places);
        *at++ = ' ';
    }
    buffer_commit(text, stpcpy(at, name));
}

static void put_point(Buffer *text, Vector point, const char *name)
{
    put_operation(text, (double[]){point.x, point.y}, 2, 3, name);
}

static void put_color(Buffer *text, Color color, const char *name)
{
    double channels[3];
    for (unsigned i = 0; i < COUNT_OF(channels); i++)
        channels[i] = color_channel(color, i) / 255.0;
    put_operation(text, channels, COUNT_OF(channels), 4, name);
}

/* On a circle, and then `lean` radii along its tangent. */
static Vector beside_circle(Vector center, double radius, double angle, double lean)
{
    return (Vector){center.x + radius * (cos(angle) - lean * sin(angle)),
                    center.y + radius * (sin(angle) + lean * cos(angle))};
}

/* As Bézier curves so short that they stay true even on the outermost ring. */
static void put_arc(Buffer *text, Vector center, double radius, double angle, double sweep)
{
    int curves = 1 + (int)(fabs(sweep) / (M_PI / 6));
    double step = sweep / curves, lean = 4 * tan(step / 4) / 3;
    for (int i = 0; i < curves; i++) {
        double from = angle + i * step;
        put_point(text, beside_circle(center, radius, from, lean), "");
        put_point(text, beside_circle(center, radius, from + step, -lean), "");
        put_point(text, beside_circle(center, radius, from + step, 0), "c\n");
    }
}

static void hand_over(PdfPen *self)
{
    if (task_continue(self->text.task) && self->text.size)
        underlay_add(self->page.underlay, self->page.index, buffer_text(&self->text));
    self->text.size = 0;
}

static void begin(Pen *pen, Ink ink)
{
    PdfPen *self = (PdfPen *)pen;
    bool sharp = ink.square_ends;
    self->ink = ink;
    put_color(&self->text, ink.color, "rg ");
    put_color(&self->text, ink.color, "RG ");
    buffer_put(&self->text, "[");
    put_operation(&self->text, (double[]){0, ink.dot_spacing}, ink.dot_spacing > 0 ? 2 : 0, 5,
                  "] 0 d ");
    put_operation(&self->text, &ink.width, 1, 5, sharp ? "w 2 J 0 j\n" : "w 1 J 1 j\n");
}

static void end(Pen *pen)
{
    PdfPen *self = (PdfPen *)pen;
    const char *filling = self->ink.width > 0 ? "B\n" : "f\n";
    if (self->strokes)
        buffer_put(&self->text, self->ink.fill ? filling : "S\n");
    self->strokes = 0;
    if (self->text.size >= PIECE_BYTES)
        hand_over(self);
}

static bool lead_in(PdfPen *self, Vector from, bool joined)
{
    if (!task_ok(self->text.task))
        return false;
    if (self->strokes >= STROKES_AT_ONCE && ink_allows_cut(self->ink, joined))
        end(&self->pen);
    if (!joined || self->strokes == 0)
        put_point(&self->text, from, "m ");
    self->strokes++;
    return true;
}

static void curve(Pen *pen, Curve curve, bool joined)
{
    PdfPen *self = (PdfPen *)pen;
    if (!lead_in(self, curve.from, joined))
        return;
    put_point(&self->text, curve_handle(curve, curve.from), "");
    put_point(&self->text, curve_handle(curve, curve.to), "");
    put_point(&self->text, curve.to, "c\n");
}

static void stroke(Pen *pen, Stroke stroke, bool joined)
{
    PdfPen *self = (PdfPen *)pen;
    if (!lead_in(self, stroke.from, joined))
        return;
    if (stroke.radius == 0)
        put_point(&self->text, stroke.to, "l\n");
    else
        put_arc(&self->text, (Vector){0, 0}, fabs(stroke.radius),
                atan2(stroke.from.y, stroke.from.x), stroke_sweep(stroke));
}

static void disc(Pen *pen, Vector center, double radius)
{
    PdfPen *self = (PdfPen *)pen;
    put_point(&self->text, beside_circle(center, radius, 0, 0), "m ");
    put_arc(&self->text, center, radius, 0, 2 * M_PI);
    self->strokes++;
}

static void label(Pen *pen, Label label)
{
    const PdfPen *self = (PdfPen *)pen;
    label.at = vector_step(self->origin, label.at, self->scale);
    label.size *= self->scale;
    self->page.device->label(self->page.device, label);
}

bool pdf_pen_paint(Task *task, PdfPage page, const Scene *scene, Vector corner, double scale)
{
    Box box = scene->box;
    Vector origin = vector_step(corner, box.least, -scale);
    PdfPen pen = {{begin, stroke, curve, disc, end, label}, {.task = task}, page, origin, scale};
    /* PDF has y upwards. */
    double matrix[] = {scale, 0, 0, -scale, origin.x, page.height - origin.y};
    buffer_put(&pen.text, "q\n");
    put_operation(&pen.text, matrix, COUNT_OF(matrix), 6, "cm\n");
    put_color(&pen.text, scene->palette.floor, "rg ");
    put_point(&pen.text, box.least, "");
    put_point(&pen.text, box_size(box), "re f\n");
    scene_draw(task, scene, &pen.pen);
    buffer_put(&pen.text, "Q\n");
    hand_over(&pen);
    return task_ok(task);
}
