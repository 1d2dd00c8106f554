/* Arithmetic on the points, boxes and strokes of a drawing. */
#pragma once

#include "base/random.h"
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

/* `share` of the way from one point to another. */
static inline Vector vector_towards(Vector from, Vector to, double share)
{
    return (Vector){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

static inline Vector vector_step(Vector from, Vector way, double times)
{
    return (Vector){from.x + times * way.x, from.y + times * way.y};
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

static inline Vector box_middle(Box box)
{
    return vector_towards(box.least, box.most, 0.5);
}

static inline Box box_grown(Box box, double margin)
{
    return (Box){{box.least.x - margin, box.least.y - margin},
                 {box.most.x + margin, box.most.y + margin}};
}

static inline Box box_around(Box a, Box b)
{
    return (Box){{fmin(a.least.x, b.least.x), fmin(a.least.y, b.least.y)},
                 {fmax(a.most.x, b.most.x), fmax(a.most.y, b.most.y)}};
}

static inline bool boxes_meet(Box a, Box b)
{
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.y < b.most.y &&
           b.least.y < a.most.y;
}

static inline Stroke stroke_reversed(Stroke stroke)
{
    return (Stroke){stroke.to, stroke.from, -stroke.radius};
}

/* For an arc, the middle of its chord. */
static inline Vector stroke_middle(Stroke stroke)
{
    return (Vector){(stroke.from.x + stroke.to.x) / 2, (stroke.from.y + stroke.to.y) / 2};
}

/* The angle that an arc turns through, signed as its radius is. Arcs are under half a turn. */
static inline double stroke_sweep(Stroke arc)
{
    return atan2(vector_cross(arc.from, arc.to), arc.from.x * arc.to.x + arc.from.y * arc.to.y);
}

static inline double stroke_length(Stroke stroke)
{
    Vector way = vector_minus(stroke.to, stroke.from);
    return stroke.radius != 0 ? fabs(stroke.radius * stroke_sweep(stroke)) : hypot(way.x, way.y);
}

/* The point `share` of the way along it. */
static inline Vector stroke_point(Stroke stroke, double share)
{
    if (stroke.radius == 0)
        return vector_towards(stroke.from, stroke.to, share);
    double angle = atan2(stroke.from.y, stroke.from.x) + share * stroke_sweep(stroke);
    return (Vector){fabs(stroke.radius) * cos(angle), fabs(stroke.radius) * sin(angle)};
}

/* Points that are vector_near get the same hash, unless they straddle an edge of rounding. */
static inline uint64_t vector_hash(Vector vector)
{
    /* The 0.21 keeps the usual corners, at simple fractions, away from those edges. */
    uint64_t x = (uint64_t)llround(vector.x * 16 + 0.21),
             y = (uint64_t)llround(vector.y * 16 + 0.21);
    return random_mix(x << 32 ^ y);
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
