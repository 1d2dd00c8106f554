#include "write/svg/svg_pen.h"

#include "base/digits.h"
#include "draw/glyph_outlines.h"
#include "image/image_file.h"

/* libxml2, and so librsvg, refuses an attribute of 10 MB; a longer layer takes several paths. */
#define LONGEST_PATH_DATA ((size_t)1 << 20)

SPECIALIZED void put_number(Buffer *out, const char *before, double number)
{
    size_t size = strlen(before);
    char *at = buffer_reserve(out, size + MAX_DECIMAL);
    if (at)
        buffer_commit(out, digits_put_decimal(mempcpy(at, before, size), number, 2));
}

void svg_put_number(Buffer *out, const char *before, double number)
{
    put_number(out, before, number);
}

SPECIALIZED void put_pair(Buffer *out, const char *before, double first, double second)
{
    put_number(out, before, first);
    put_number(out, " ", second);
}

static void begin(Pen *pen, Ink ink)
{
    SvgPen *svg = (SvgPen *)pen;
    Buffer *out = svg->out;
    buffer_printf(out, "<g %s=\"%s\"", ink.id && !svg->repeats_layers ? "id" : "class",
                  ink.id ? ink.id : ink.kind);
    if (ink.fill)
        buffer_printf(out, " fill=\"#%06x\"", ink.color);
    else
        buffer_put(out, " fill=\"none\"");
    if (ink.width > 0) {
        bool sharp = ink.square_ends;
        buffer_printf(out, " stroke=\"#%06x\" stroke-linecap=\"%s\" stroke-linejoin=\"%s\"",
                      ink.color, sharp ? "square" : "round", sharp ? "miter" : "round");
        put_number(out, " stroke-width=\"", ink.width * svg->scale);
        buffer_put(out, "\"");
    }
    if (ink.dot_spacing > 0) {
        put_pair(out, " stroke-dasharray=\"", 0.01, ink.dot_spacing * svg->scale);
        buffer_put(out, "\"");
    }
    buffer_put(out, "><path d=\"");
    svg->ink = ink;
    svg->path_began = out->size;
}

static void close_outline(const SvgPen *svg)
{
    if (svg->ink.closes_outlines && svg->out->size > svg->path_began)
        buffer_put(svg->out, "Z");
}

static void begin_stroke(SvgPen *svg, Vector from, bool joined)
{
    Buffer *out = svg->out;
    if (!joined)
        close_outline(svg);
    if (out->size - svg->path_began > LONGEST_PATH_DATA && ink_allows_cut(svg->ink, joined)) {
        buffer_put(out, "\"/>\n<path d=\"");
        svg->path_began = out->size;
        joined = false;
    }
    if (!joined)
        put_pair(out, "M", from.x, from.y);
}

static void curve(Pen *pen, Curve curve, bool joined)
{
    SvgPen *svg = (SvgPen *)pen;
    Vector control = svg_pen_point(svg, curve.control), to = svg_pen_point(svg, curve.to);
    begin_stroke(svg, svg_pen_point(svg, curve.from), joined);
    put_pair(svg->out, "Q", control.x, control.y);
    put_pair(svg->out, " ", to.x, to.y);
}

static void stroke(Pen *pen, Stroke stroke, bool joined)
{
    SvgPen *svg = (SvgPen *)pen;
    Buffer *out = svg->out;
    Vector from = svg_pen_point(svg, stroke.from), to = svg_pen_point(svg, stroke.to);
    begin_stroke(svg, from, joined);
    if (stroke.radius != 0) {
        double radius = fabs(stroke.radius) * svg->scale;
        put_pair(out, "A", radius, radius);
        put_pair(out, stroke.radius > 0 ? " 0 0 1 " : " 0 0 0 ", to.x, to.y);
    } else if (fabs(to.y - from.y) < 1e-3) {
        put_number(out, "H", to.x);
    } else if (fabs(to.x - from.x) < 1e-3) {
        put_number(out, "V", to.y);
    } else {
        put_pair(out, "L", to.x, to.y);
    }
}

static void disc(Pen *pen, Vector center, double radius)
{
    SvgPen *svg = (SvgPen *)pen;
    Vector at = svg_pen_point(svg, center);
    radius *= svg->scale;
    put_pair(svg->out, "M", at.x - radius, at.y);
    for (int side = 1; side >= -1; side -= 2) {
        put_pair(svg->out, "A", radius, radius);
        put_pair(svg->out, " 0 0 1 ", at.x + side * radius, at.y);
    }
}

static void end(Pen *pen)
{
    close_outline((SvgPen *)pen);
    buffer_put(((SvgPen *)pen)->out, "\"/></g>\n");
}

void svg_put_text(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>", *text))
            buffer_printf(out, "&#%d;", *text);
        else
            buffer_append(out, text, 1);
    }
}

/* The words are there for programs to read. */
static void outline_label(SvgPen *svg, Label label)
{
    buffer_put(svg->out, "<g><desc>");
    svg_put_text(svg->out, label.text);
    buffer_put(svg->out, "</desc>");
    outlines_draw_label(svg->font, label, &svg->pen);
    buffer_put(svg->out, "</g>\n");
}

static void label(Pen *pen, Label label)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    SvgPen *svg = (SvgPen *)pen;
    if (svg->font) {
        outline_label(svg, label);
        return;
    }
    Vector at = svg_pen_point(svg, label.at);
    buffer_printf(svg->out,
                  "<text class=\"label\" x=\"%.2f\" y=\"%.2f\" font-family=\"DejaVu Sans, Verdana, "
                  "sans-serif\" font-size=\"%.2f\" text-anchor=\"%s\" fill=\"#%06x\">",
                  at.x, at.y, label.size * svg->scale, anchors[lround(2 * label.align)],
                  label.color);
    svg_put_text(svg->out, label.text);
    buffer_put(svg->out, "</text>\n");
}

SvgPen svg_pen_for(Buffer *out, Vector corner, double scale)
{
    return (SvgPen){{begin, stroke, curve, disc, end, label}, out, corner, scale};
}

void svg_put_opening(Buffer *out, Vector size, const char *unit)
{
    svg_put_number(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", size.x);
    buffer_put(out, unit);
    svg_put_number(out, "\" height=\"", size.y);
    buffer_put(out, unit);
    svg_put_number(out, "\" viewBox=\"0 0 ", size.x);
    svg_put_number(out, " ", size.y);
    buffer_put(out, "\" role=\"img\">\n<title>");
}

bool svg_put_closing(Buffer *out, const char *caveat)
{
    if (caveat)
        buffer_printf(out, "<!-- " CAVEAT_LABEL "%s. -->\n", 1U, caveat);
    return buffer_put(out, "</svg>\n");
}
