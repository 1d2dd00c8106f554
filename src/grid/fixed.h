/*
 * Arithmetic on places in whole numbers, which every machine does alike. Division rounds to zero.
 */
#pragma once

#include "grid/shape.h"

#include <math.h>

/* The length of one drawing unit. */
#define FIXED_UNIT INT64_C(1000)

/* Rounded down. Floating point only makes the first guess. */
static inline int64_t whole_root(int64_t square)
{
    int64_t root = (int64_t)sqrt((double)square);
    root -= root * root > square;
    return root + ((root + 1) * (root + 1) <= square);
}

static inline FixedVector fixed_plus(FixedVector a, FixedVector b)
{
    return (FixedVector){a.x + b.x, a.y + b.y};
}

static inline FixedVector fixed_minus(FixedVector a, FixedVector b)
{
    return (FixedVector){a.x - b.x, a.y - b.y};
}

static inline FixedVector fixed_scaled(FixedVector vector, int64_t numerator, int64_t denominator)
{
    return (FixedVector){vector.x * numerator / denominator, vector.y * numerator / denominator};
}

/* `part` / `whole` of the way from one place to another. */
static inline FixedVector fixed_towards(FixedVector from, FixedVector to, int64_t part,
                                        int64_t whole)
{
    return fixed_plus(from, fixed_scaled(fixed_minus(to, from), part, whole));
}

static inline bool fixed_equals(FixedVector a, FixedVector b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t fixed_dot(FixedVector a, FixedVector b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive if b lies clockwise of a, on a page where y grows downwards. */
static inline int64_t fixed_cross(FixedVector a, FixedVector b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn clockwise. */
static inline FixedVector fixed_turned(FixedVector vector)
{
    return (FixedVector){-vector.y, vector.x};
}

static inline int64_t fixed_length(FixedVector vector)
{
    return whole_root(fixed_dot(vector, vector));
}

static inline int64_t fixed_distance_squared(FixedVector a, FixedVector b)
{
    return fixed_dot(fixed_minus(a, b), fixed_minus(a, b));
}

static inline int64_t fixed_distance(FixedVector a, FixedVector b)
{
    return whole_root(fixed_distance_squared(a, b));
}

/* The same direction at another length. Nothing stays nothing. */
static inline FixedVector fixed_resized(FixedVector vector, int64_t length)
{
    int64_t before = fixed_length(vector);
    return fixed_scaled(vector, length, MAX(before, 1));
}

/* The place on a line that is nearest to another. The line is at most a thousand units long. */
static inline FixedVector fixed_nearest_on(FixedVector from, FixedVector to, FixedVector place)
{
    int64_t along = fixed_dot(fixed_minus(place, from), fixed_minus(to, from));
    int64_t whole = fixed_distance_squared(from, to);
    return along <= 0 ? from : along >= whole ? to : fixed_towards(from, to, along, whole);
}

/* Whether a side of a polygon, less its lower end, lies strictly to the right of a place. */
static inline bool fixed_passes_right(FixedVector from, FixedVector to, FixedVector place)
{
    int64_t turn = fixed_cross(fixed_minus(from, place), fixed_minus(to, place));
    return (from.y > place.y) != (to.y > place.y) && (to.y > from.y ? turn > 0 : turn < 0);
}

/* Whether the line from a to b crosses that from c to d. If they only touch, it may say either. */
static inline bool fixed_lines_cross(FixedVector a, FixedVector b, FixedVector c, FixedVector d)
{
    FixedVector first = fixed_minus(b, a), second = fixed_minus(d, c);
    return (fixed_cross(first, fixed_minus(c, a)) > 0) !=
               (fixed_cross(first, fixed_minus(d, a)) > 0) &&
           (fixed_cross(second, fixed_minus(a, c)) > 0) !=
               (fixed_cross(second, fixed_minus(b, c)) > 0);
}

static inline Vector fixed_to_vector(FixedVector place)
{
    return (Vector){(double)place.x / FIXED_UNIT, (double)place.y / FIXED_UNIT};
}
