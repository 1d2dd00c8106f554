/* A place in a picture. Whole numbers are the centres of pixels. */
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} Spot;

static inline double spot_distance(Spot a, Spot b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The place that is `share` of the way from a to b. */
static inline Spot spot_between(Spot a, Spot b, double share)
{
    return (Spot){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
}

/* `way` is a unit vector. */
static inline Spot spot_step(Spot from, Spot way, double distance)
{
    return (Spot){from.x + distance * way.x, from.y + distance * way.y};
}

static inline Spot spot_toward(Spot from, double angle, double distance)
{
    return (Spot){from.x + distance * cos(angle), from.y + distance * sin(angle)};
}

/* Where a place lies once the picture is `scale` times as large, and its corner is at `corner`. */
static inline Spot spot_scaled(Spot spot, double scale, Spot corner)
{
    return (Spot){corner.x + (spot.x + 0.5) * scale - 0.5, corner.y + (spot.y + 0.5) * scale - 0.5};
}
