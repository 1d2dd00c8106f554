#pragma once

#include "grid/shape.h"

#include <math.h>

static inline bool vector_near(Vector a, Vector b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) < 1e-4;
}

static inline Vector vector_minus(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y};
}

/* Positive if b lies clockwise of a, on a page where y grows downwards. */
static inline double vector_cross(Vector a, Vector b)
{
    return a.x * b.y - a.y * b.x;
}

/* The point in the same direction from the origin, at another distance. */
static inline Vector vector_at_radius(Vector vector, double radius)
{
    double scale = radius / hypot(vector.x, vector.y);
    return (Vector){vector.x * scale, vector.y * scale};
}

static inline Vector box_size(Box box)
{
    return vector_minus(box.most, box.least);
}

static inline Stroke stroke_reversed(Stroke stroke)
{
    return (Stroke){stroke.to, stroke.from, -stroke.radius};
}

/* Of the chord, if the stroke is an arc. */
static inline Vector stroke_middle(Stroke stroke)
{
    return (Vector){(stroke.from.x + stroke.to.x) / 2, (stroke.from.y + stroke.to.y) / 2};
}

/* The angle that an arc turns through, signed as its radius is. Arcs are under half a turn. */
static inline double stroke_sweep(Stroke arc)
{
    return atan2(vector_cross(arc.from, arc.to), arc.from.x * arc.to.x + arc.from.y * arc.to.y);
}

/* Whether `next` carries on from `run` so that one stroke can stand for both. */
static inline bool stroke_continues(Stroke run, Stroke next)
{
    if (!vector_near(run.to, next.from) || fabs(run.radius - next.radius) > 1e-6)
        return false;
    if (run.radius != 0) /* a third of a turn is well short of the half that would be ambiguous */
        return fabs(stroke_sweep(run) + stroke_sweep(next)) < 2 * M_PI / 3;
    Vector along = vector_minus(run.to, run.from);
    Vector onward = vector_minus(next.to, next.from);
    return fabs(vector_cross(along, onward)) < 1e-6 * hypot(along.x, along.y) &&
           along.x * onward.x + along.y * onward.y > 0;
}
