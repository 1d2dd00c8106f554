/* A pen that keeps what is drawn with it as straight lines and polygons, measured in steps. */
#pragma once

#include "base/buffer.h"
#include "draw/pen.h"

/* It keeps the layers of this colour, and not a look's shading. */
#define WALL_INK 0x000000U

/* A line between two points, or a polygon whose last point repeats its first. */
typedef struct {
    uint32_t first, count; /* among the points */
    uint32_t layer;
} Figure;

typedef struct {
    Pen pen;
    double scale;   /* steps to a unit of the drawing, whose y is turned upwards */
    Buffer points;  /* Vector */
    Buffer figures; /* Figure, in the order of their layers */
    Buffer layers;  /* Ink, with its width in steps; a fill has none */
} Figures;

Figures figures_begin(Task *task, double scale);

static inline const Vector *figure_points(const Figures *figures, Figure figure)
{
    return BUFFER_ITEMS(&figures->points, Vector) + figure.first;
}

static inline Ink figure_ink(const Figures *figures, Figure figure)
{
    return BUFFER_ITEMS(&figures->layers, Ink)[figure.layer];
}
