/*
 * Coordinates are written in the drawing's own units, where they are short and repeat, so that they
 * compress well; a matrix takes them to the page. Operators gather in a buffer, which becomes a
 * compressed stream whenever it has grown large. So a page of any size needs little memory, and
 * there is no long step in which the clock goes unwatched.
 */
#include "write/pdf/pdf_pen.h"

#include "base/digits.h"
#include "draw/geometry.h"
#include "image/codecs/jpeg_encoder.h"

/* Viewers are slow on long paths. */
#define STROKES_AT_ONCE 256
#define STREAM_BYTES ((size_t)512 << 10)

/* A larger picture goes in as a JPEG, since compressing it exactly could not be interrupted. */
#define MOST_EXACT_PIXELS (1 << 20)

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

static void put_color(Buffer *content, Color color, const char *name)
{
    double channels[3];
    for (unsigned i = 0; i < COUNT_OF(channels); i++)
        channels[i] = color_channel(color, i) / 255.0;
    put_operation(content, channels, COUNT_OF(channels), 4, name);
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
    put_color(&self->content, ink.color, "rg ");
    if (ink.width == 0)
        return;
    put_color(&self->content, ink.color, "RG ");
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

/* The text matrix turns y upwards again, as glyphs have it. */
static void label(Pen *pen, Label label)
{
    PdfPen *self = (PdfPen *)pen;
    GlyphRun run = font_shape(self->font.font, text_of(label.text));
    if (!run.count)
        return;
    Vector start = label_start(label, run.width);
    double matrix[] = {label.size, 0, 0, -label.size, start.x, start.y};
    put_color(&self->content, label.color, "rg BT/Text 1 Tf ");
    put_operation(&self->content, matrix, COUNT_OF(matrix), 4, "Tm ");
    pdf_font_show(&self->font, run, &self->content);
    buffer_put(&self->content, " ET\n");
}

static bool put_rgb(const Bitmap *bitmap, Buffer *out)
{
    char *at = buffer_reserve(out, 3 * bitmap_size(bitmap));
    if (!at)
        return false;
    for (size_t i = 0; i < bitmap_size(bitmap); i++)
        for (unsigned channel = 0; channel < 3; channel++)
            *at++ = (char)color_channel(bitmap->colors[i], channel);
    buffer_commit(out, at);
    return true;
}

static PdfObject add_image(PdfFile *file, PlacedImage image)
{
    Buffer bytes = {.task = file->out->task};
    bool as_jpeg = image.is_photograph || bitmap_size(&image.bitmap) > MOST_EXACT_PIXELS;
    if (as_jpeg ? !jpeg_encode(bytes.task, &image.bitmap, IMAGE_JPEG_QUALITY, &bytes)
                : !put_rgb(&image.bitmap, &bytes))
        return 0;
    PdfObject object = pdf_reserve(file);
    pdf_begin_object(file, object);
    buffer_printf(file->out,
                  "/Type/XObject/Subtype/Image/Width %u/Height %u/ColorSpace/DeviceRGB"
                  "/BitsPerComponent 8%s",
                  image.bitmap.width, image.bitmap.height,
                  as_jpeg ? "/Interpolate true/Filter/DCTDecode" : "");
    (as_jpeg ? pdf_end_with_stream : pdf_end_with_compressed_stream)(file, buffer_text(&bytes));
    buffer_free(&bytes);
    return object;
}

/* A PDF paints a picture into the unit square, with its first row at y = 1. */
static void image(Pen *pen, PlacedImage image)
{
    PdfPen *self = (PdfPen *)pen;
    PdfObject object = add_image(self->file, image);
    buffer_append(&self->images, &object, sizeof object);
    Vector size = box_size(image.box);
    double matrix[] = {size.x, 0, 0, -size.y, image.box.least.x, image.box.most.y};
    buffer_put(&self->content, "q ");
    put_operation(&self->content, matrix, COUNT_OF(matrix), 4, "cm");
    buffer_printf(&self->content, "/Image%u Do Q\n", object);
}

PdfPen pdf_pen_for(PdfFile *file, Font *font)
{
    Buffer empty = {.task = file->out->task};
    return (PdfPen){{begin, stroke, curve, disc, end, label, image},
                    file,
                    pdf_font_for(font),
                    .images = empty,
                    .streams = empty,
                    .content = empty};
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
    PdfObject font = pdf_font_embed(&self->font, self->file);
    const PdfObject *images = BUFFER_ITEMS(&self->images, PdfObject);
    pdf_begin_object(self->file, resources);
    if (font)
        buffer_printf(out, "/Font<</Text %u 0 R>>", font);
    buffer_put(out, "/XObject<<");
    for (size_t i = 0; i < BUFFER_COUNT(&self->images, PdfObject); i++)
        buffer_printf(out, "/Image%u %u 0 R", images[i], images[i]);
    buffer_put(out, ">>");
    pdf_end_object(self->file);
}
