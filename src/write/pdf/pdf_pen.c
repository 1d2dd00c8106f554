/*
 * Coordinates are written in the drawing's own units, where they are short and repeat, so that they
 * compress well; a matrix takes them to the page. Operators gather in a buffer, which becomes a
 * compressed stream whenever it has grown large. So a page of any size needs little memory, and
 * there is no long step in which the clock goes unwatched.
 */
#include "write/pdf/pdf_pen.h"

#include "base/digits.h"
#include "draw/geometry.h"
#include "draw/glyph_outlines.h"
#include "write/pdf/pdf_image.h"

/* Viewers are slow on long paths. */
#define STROKES_AT_ONCE 256
#define STREAM_BYTES ((size_t)512 << 10)

SPECIALIZED void put_operation(Buffer *content, const double *operands, size_t count,
                               unsigned places, const char *name)
{
    char *at = buffer_reserve(content, count * (MAX_DECIMAL + 1) + strlen(name));
    if (!at)
        return;
    for (size_t i = 0; i < count; i++) {
        at = digits_put_decimal(at, operands[i], places);
        *at++ = ' ';
    }
    buffer_commit(content, stpcpy(at, name));
}

static void put_point(Buffer *content, Vector point, const char *name)
{
    put_operation(content, (double[]){point.x, point.y}, 2, 3, name);
}

/* A grey is given as such, so that a press prints it with black ink alone. */
static void put_color(Buffer *content, Color color, bool for_lines)
{
    double channels[3];
    for (unsigned i = 0; i < COUNT_OF(channels); i++)
        channels[i] = color_channel(color, i) / 255.0;
    if (color_is_grey(color))
        put_operation(content, channels, 1, 4, for_lines ? "G " : "g ");
    else
        put_operation(content, channels, COUNT_OF(channels), 4, for_lines ? "RG " : "rg ");
}

/* The point that is `lean` radii along the tangent, from the point of the circle at `angle`. */
static Vector beside_circle(Vector center, double radius, double angle, double lean)
{
    return (Vector){center.x + radius * (cos(angle) - lean * sin(angle)),
                    center.y + radius * (sin(angle) + lean * cos(angle))};
}

/* PDF has no arcs. Curves of under 30 degrees stay true to one, even on the outermost ring. */
static void put_arc(Buffer *content, Vector center, double radius, double angle, double sweep)
{
    int curves = 1 + (int)(fabs(sweep) / (M_PI / 6));
    double step = sweep / curves, lean = 4 * tan(step / 4) / 3;
    for (int i = 0; i < curves; i++) {
        double from = angle + i * step;
        put_point(content, beside_circle(center, radius, from, lean), "");
        put_point(content, beside_circle(center, radius, from + step, -lean), "");
        put_point(content, beside_circle(center, radius, from + step, 0), "c\n");
    }
}

static void flush_content(PdfPen *self)
{
    if (self->content.size)
        buffer_printf(&self->streams, "%u 0 R ",
                      pdf_add_stream(self->file, buffer_text(&self->content)));
    self->content.size = 0;
}

static void begin(Pen *pen, Ink ink)
{
    PdfPen *self = (PdfPen *)pen;
    bool sharp = ink.square_ends;
    self->ink = ink;
    put_color(&self->content, ink.color, false);
    if (ink.width == 0)
        return;
    put_color(&self->content, ink.color, true);
    buffer_put(&self->content, "[");
    put_operation(&self->content, (double[]){0, ink.dot_spacing}, ink.dot_spacing > 0 ? 2 : 0, 5,
                  "] 0 d ");
    put_operation(&self->content, &ink.width, 1, 5, sharp ? "w 2 J 0 j\n" : "w 1 J 1 j\n");
}

static void end(Pen *pen)
{
    PdfPen *self = (PdfPen *)pen;
    const char *filling = self->ink.width > 0 ? "B\n" : "f\n";
    if (self->strokes)
        buffer_put(&self->content, self->ink.fill ? filling : "S\n");
    self->strokes = 0;
    if (self->content.size >= STREAM_BYTES)
        flush_content(self);
}

static bool begin_stroke(PdfPen *self, Vector from, bool joined)
{
    if (!task_ok(self->content.task))
        return false;
    if (self->strokes >= STROKES_AT_ONCE && ink_allows_cut(self->ink, joined))
        end(&self->pen);
    if (!joined || self->strokes == 0)
        put_point(&self->content, from, "m ");
    self->strokes++;
    return true;
}

static void curve(Pen *pen, Curve curve, bool joined)
{
    PdfPen *self = (PdfPen *)pen;
    if (!begin_stroke(self, curve.from, joined))
        return;
    put_point(&self->content, curve_handle(curve, curve.from), "");
    put_point(&self->content, curve_handle(curve, curve.to), "");
    put_point(&self->content, curve.to, "c\n");
}

static void stroke(Pen *pen, Stroke stroke, bool joined)
{
    PdfPen *self = (PdfPen *)pen;
    if (!begin_stroke(self, stroke.from, joined))
        return;
    if (stroke.radius == 0)
        put_point(&self->content, stroke.to, "l\n");
    else
        put_arc(&self->content, (Vector){0, 0}, fabs(stroke.radius),
                atan2(stroke.from.y, stroke.from.x), stroke_sweep(stroke));
}

static void disc(Pen *pen, Vector center, double radius)
{
    PdfPen *self = (PdfPen *)pen;
    put_point(&self->content, beside_circle(center, radius, 0, 0), "m ");
    put_arc(&self->content, center, radius, 0, 2 * M_PI);
    self->strokes++;
}

static void show_glyphs(PdfPen *self, GlyphRun run)
{
    Vector next = {0, 0};
    for (size_t first = 0, end = 0; first < run.count; first = end) {
        const Face *face = run.glyphs[first].face;
        size_t index = (size_t)(face - self->font->faces);
        while (end < run.count && run.glyphs[end].face == face)
            end++;
        buffer_printf(&self->content, "/Text%zu 1 Tf", index);
        pdf_font_show(&self->fonts[index], (GlyphRun){run.glyphs + first, end - first}, &next,
                      &self->content);
    }
}

/* The text matrix turns y upwards again, as glyphs have it. */
static void label(Pen *pen, Label label)
{
    PdfPen *self = (PdfPen *)pen;
    GlyphRun run = font_shape(self->font, text_of(label.text));
    if (!run.count)
        return;
    if (!pdf_font_can_embed(font_chosen_face(self->font))) {
        outlines_draw_label(self->font, label, pen);
        return;
    }
    Vector start = label_start(label, run.width), origin = {0, 0};
    Vector along = label_point(label, origin, (Vector){1, 0});
    Vector up = label_point(label, origin, (Vector){0, -1});
    double matrix[] = {along.x, along.y, up.x, up.y, start.x, start.y};
    put_color(&self->content, label.color, false);
    buffer_put(&self->content, "BT 0 Ts ");
    put_operation(&self->content, matrix, COUNT_OF(matrix), 4, "Tm");
    show_glyphs(self, run);
    buffer_put(&self->content, " ET\n");
}

/* A picture that is in the file. One that is drawn again has its pixels at the same address. */
typedef struct {
    const Color *pixels;
    PdfObject object;
} Embedded;

static PdfObject embedded_once(PdfPen *self, PlacedImage image)
{
    const Embedded *images = BUFFER_ITEMS(&self->images, Embedded);
    for (size_t i = 0; i < BUFFER_COUNT(&self->images, Embedded); i++)
        if (images[i].pixels == image.bitmap.colors)
            return images[i].object;
    Embedded added = {image.bitmap.colors, pdf_image_add(self->file, image)};
    buffer_append(&self->images, &added, sizeof added);
    return added.object;
}

/* A PDF paints a picture into the unit square, with its first row at y = 1. */
static void image(Pen *pen, PlacedImage image)
{
    PdfPen *self = (PdfPen *)pen;
    PdfObject object = embedded_once(self, image);
    Vector size = box_size(image.box);
    double matrix[] = {size.x, 0, 0, -size.y, image.box.least.x, image.box.most.y};
    buffer_put(&self->content, "q ");
    put_operation(&self->content, matrix, COUNT_OF(matrix), 4, "cm");
    buffer_printf(&self->content, "/Image%u Do Q\n", object);
}

PdfPen pdf_pen_for(PdfFile *file, Font *font)
{
    Buffer empty = {.task = file->out->task};
    PdfPen pen = {{begin, stroke, curve, disc, end, label, image},
                  file,
                  font,
                  .images = empty,
                  .streams = empty,
                  .content = empty};
    for (size_t i = 0; i < MOST_FACES; i++)
        pen.fonts[i] = pdf_font_for(empty.task, &font->faces[i]);
    return pen;
}

/* Each placement lies between q and Q, which takes it back. On a PDF's page, y grows upwards. */
static void begin_placement(PdfPen *self, Vector origin, double scale)
{
    double matrix[] = {scale, 0, 0, -scale, origin.x, self->page_height - origin.y};
    buffer_put(&self->content, "q ");
    put_operation(&self->content, matrix, COUNT_OF(matrix), 6, "cm\n");
}

void pdf_pen_begin_page(PdfPen *self, double height)
{
    self->page_height = height;
    self->streams.size = 0;
    begin_placement(self, (Vector){0, 0}, 1);
}

void pdf_pen_place(PdfPen *self, Vector origin, double scale)
{
    buffer_put(&self->content, "Q\n");
    begin_placement(self, origin, scale);
}

const char *pdf_pen_end_page(PdfPen *self)
{
    buffer_put(&self->content, "Q\n");
    flush_content(self);
    return buffer_string(&self->streams);
}

void pdf_pen_write_resources(PdfPen *self, PdfObject resources)
{
    Buffer *out = self->file->out;
    PdfObject fonts[MOST_FACES];
    for (size_t i = 0; i < MOST_FACES; i++)
        fonts[i] = pdf_font_embed(&self->fonts[i], self->file);
    const Embedded *images = BUFFER_ITEMS(&self->images, Embedded);
    pdf_begin_object(self->file, resources);
    buffer_put(out, "/Font<<");
    for (size_t i = 0; i < MOST_FACES; i++)
        if (fonts[i])
            buffer_printf(out, "/Text%zu %u 0 R", i, fonts[i]);
    buffer_put(out, ">>/XObject<<");
    for (size_t i = 0; i < BUFFER_COUNT(&self->images, Embedded); i++)
        buffer_printf(out, "/Image%u %u 0 R", images[i].object, images[i].object);
    buffer_put(out, ">>");
    pdf_end_object(self->file);
}
