/* What a picture format has to be able to draw: layers of lines, arcs, discs and text. */
#pragma once

#include "grid/shape.h"
#include "image/color.h"

typedef struct {
    const char *id; /* NULL for one of the heatmap's shades */
    Color color;
    bool fill;
    double width; /* of the line, in drawing units; 0 for none */
    bool square_ends;
} Ink;

typedef struct Pen Pen;
struct Pen {
    void (*begin)(Pen *pen, Ink ink);
    /* `joined` says that it carries on from the stroke before. */
    void (*stroke)(Pen *pen, Stroke stroke, bool joined);
    void (*disc)(Pen *pen, Vector center, double radius);
    void (*end)(Pen *pen);
    /* Outside any layer. `at` is the left end of the baseline, and `size` the height of a line. */
    void (*label)(Pen *pen, const char *text, Vector at, double size, Color color);
};

static inline void pen_polygon(Pen *pen, const Vector *corners, size_t count)
{
    for (size_t i = 0; i < count; i++)
        pen->stroke(pen, (Stroke){corners[i], corners[(i + 1) % count], 0}, i > 0);
}
