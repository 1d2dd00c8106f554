/*
 * What a picture format has to be able to draw: lines, curves, discs, text and pictures.
 *
 * Lines, curves and discs go into a layer, which lies between `begin` and `end` and has one Ink.
 * Coordinates are the drawing's own, with y growing downwards; the pen scales them to its format.
 */
#pragma once

#include "grid/shape.h"
#include "image/bitmap.h"

typedef struct {
    const char *id; /* the layer's name in SVG; NULL if there are many, which share a `kind` */
    Color color;
    bool fill;
    double width; /* of the line; 0 for none */
    bool square_ends;
    double dot_spacing; /* 0 for a solid line */
    const char *kind;
    bool has_holes;       /* an outline that runs the other way round cuts a hole, as in a letter */
    bool closes_outlines; /* says so in the file, as a cutter needs and a viewer does not */
} Ink;

/*
 * A pen cuts a long layer into several paths. This says whether it may do so before a stroke: an
 * outline is filled rightly only if it is in one path, together with its holes.
 */
static inline bool ink_allows_cut(Ink ink, bool joined)
{
    return !(joined && ink.fill) && !ink.has_holes;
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

/* One line of text. */
typedef struct {
    const char *text; /* may be a user's */
    Vector at;        /* on the baseline */
    double size;
    Color color;
    double align;   /* the share of the text that lies left of `at`: 0, 0.5 or 1 */
    bool runs_down; /* as on a spine. Only the pens of pages can set it so */
} Label;

/* The point that is so many ems along and below the baseline from another. */
static inline Vector label_point(Label label, Vector from, Vector ems)
{
    Vector way = label.runs_down ? (Vector){-ems.y, ems.x} : ems;
    return (Vector){from.x + label.size * way.x, from.y + label.size * way.y};
}

/* Where its baseline begins, given the width of its text in ems. */
static inline Vector label_start(Label label, double width)
{
    return label_point(label, label.at, (Vector){-label.align * width, 0});
}

/* A picture, stretched to fill a box. Each pen encodes it as suits its format. */
typedef struct PlacedImage {
    Bitmap bitmap;
    Box box;
    bool is_photograph; /* it may be compressed with loss, and smoothed when it is enlarged */
} PlacedImage;

/* For a pen that embeds a picture as a JPEG. */
#define IMAGE_JPEG_QUALITY 88

typedef struct Pen Pen;
struct Pen {
    void (*begin)(Pen *pen, Ink ink);
    /* `joined` says that it carries on from the stroke or the curve before. */
    void (*stroke)(Pen *pen, Stroke stroke, bool joined);
    void (*curve)(Pen *pen, Curve curve, bool joined);
    void (*disc)(Pen *pen, Vector center, double radius);
    void (*end)(Pen *pen);
    /* These two are called outside any layer. */
    void (*label)(Pen *pen, Label label);
    void (*image)(Pen *pen, PlacedImage image);
    double thinnest; /* pen_begin widens any thinner line to this */
};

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

static inline void pen_box(Pen *pen, Box box)
{
    pen_polygon(
        pen, (Vector[]){box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}},
        4);
}
