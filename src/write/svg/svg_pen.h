/* A pen that writes SVG: a group for each layer, with plain attributes that any CSS overrides. */
#pragma once

#include "draw/font.h"

typedef struct {
    Pen pen;
    Buffer *out;
    Vector corner;       /* the point of the drawing that is at the SVG's top left */
    double scale;        /* SVG units to each of the drawing's */
    bool repeats_layers; /* as a page of several mazes does, so their names are classes, not ids */
    Font *font;          /* with one, text is drawn as outlines, since a viewer may lack it */
    Ink ink;
    size_t path_began; /* in `out` */
} SvgPen;

/* Its `image` is NULL, so that plain SVG needs no codec; svg_image.h has one to put there. */
SvgPen svg_pen_for(Buffer *out, Vector corner, double scale);

static inline Vector svg_pen_point(const SvgPen *svg, Vector point)
{
    return (Vector){(point.x - svg->corner.x) * svg->scale, (point.y - svg->corner.y) * svg->scale};
}

/* Appends `before`, and the number with up to two decimals. */
void svg_put_number(Buffer *out, const char *before, double number);

/* Appends the text, escaped as the content of an element. */
void svg_put_text(Buffer *out, const char *text);

/* Opens the root element and its <title>. `unit` is empty for pixels. */
void svg_put_opening(Buffer *out, Vector size, const char *unit);

/* `caveat` may be NULL; see image/image_file.h. */
bool svg_put_closing(Buffer *out, const char *caveat);
