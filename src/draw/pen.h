/* What a picture format has to be able to draw: layers of lines, curves and discs, and text. */
#pragma once

#include "grid/shape.h"
#include "image/color.h"

typedef struct {
    const char *id; /* NULL for one of many, which has a `kind` */
    Color color;
    bool fill;
    double width; /* of the line, in drawing units; 0 for none */
    bool square_ends;
    double dot_spacing; /* 0 for a solid line */
    const char *kind;
} Ink;

/* Whether a long path may be cut before this stroke. An outline is filled only if it is whole. */
static inline bool ink_allows_cut(Ink ink, bool joined)
{
    return !(joined && ink.fill);
}

/* A quadratic Bézier curve. */
typedef struct {
    Vector from, control, to;
} Curve;

/* The control point next to one of its ends, for a format that has only cubic curves. */
static inline Vector curve_handle(Curve curve, Vector end)
{
    return (Vector){(end.x + 2 * curve.control.x) / 3, (end.y + 2 * curve.control.y) / 3};
}

typedef struct {
    const char *text; /* may be a user's */
    Vector at;        /* on the baseline */
    double size;
    Color color;
    double align; /* the share of the text that lies left of `at`: 0, 0.5 or 1 */
} Label;

typedef struct Pen Pen;
struct Pen {
    void (*begin)(Pen *pen, Ink ink);
    /* `joined` says that it carries on from the stroke or the curve before. */
    void (*stroke)(Pen *pen, Stroke stroke, bool joined);
    void (*curve)(Pen *pen, Curve curve, bool joined);
    void (*disc)(Pen *pen, Vector center, double radius);
    void (*end)(Pen *pen);
    /* Outside any layer. */
    void (*label)(Pen *pen, Label label);
    double thinnest; /* line that may be drawn */
};

/* Begins a layer, with a line that is no thinner than the pen allows. */
static inline void pen_begin(Pen *pen, Ink ink)
{
    if (ink.width > 0)
        ink.width = MAX(ink.width, pen->thinnest);
    pen->begin(pen, ink);
}

static inline void pen_polygon(Pen *pen, const Vector *corners, size_t count)
{
    for (size_t i = 0; i < count; i++)
        pen->stroke(pen, (Stroke){corners[i], corners[(i + 1) % count], 0}, i > 0);
}
