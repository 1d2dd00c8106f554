/* A picture of one byte a pixel. If the task fails, a plane that is returned has no `values`. */
#pragma once

#include "base/task.h"
#include "image/spot.h"

/* The longest side, so that a pixel's two coordinates fit one word. */
#define PLANE_MOST_SIDE UINT16_MAX

typedef struct {
    uint32_t width, height;
    uint8_t *values;
} Plane;

/* Pixels from the first up to, but not including, `right` and `bottom`. */
typedef struct {
    int32_t left, top, right, bottom;
} Rect;

static inline size_t plane_size(Plane plane)
{
    return (size_t)plane.width * plane.height;
}

static inline Spot plane_spot(Plane plane, size_t index)
{
    size_t y = index / plane.width;
    return (Spot){(double)(index % plane.width), (double)y};
}

/* The index of the nearest pixel. */
static inline size_t plane_index(Plane plane, Spot spot)
{
    return (size_t)CLAMP(spot.y + 0.5, 0, plane.height - 1.0) * plane.width +
           (size_t)CLAMP(spot.x + 0.5, 0, plane.width - 1.0);
}

static inline Rect plane_rect(Plane plane)
{
    return (Rect){0, 0, (int32_t)plane.width, (int32_t)plane.height};
}

/* The longer side. */
static inline int32_t rect_extent(Rect rect)
{
    return MAX(rect.right - rect.left, rect.bottom - rect.top);
}

/* The shorter side. */
static inline int32_t rect_breadth(Rect rect)
{
    return MIN(rect.right - rect.left, rect.bottom - rect.top);
}

static inline Spot rect_center(Rect rect)
{
    return (Spot){(rect.left + rect.right - 1) / 2.0, (rect.top + rect.bottom - 1) / 2.0};
}

static inline Rect rect_union(Rect a, Rect b)
{
    return (Rect){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                  MAX(a.bottom, b.bottom)};
}

static inline bool rect_holds(Rect outer, Rect inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

/* Grown on every side, but kept within `limit`. */
static inline Rect rect_grown(Rect rect, int32_t margin, Rect limit)
{
    return (Rect){MAX(rect.left - margin, limit.left), MAX(rect.top - margin, limit.top),
                  MIN(rect.right + margin, limit.right), MIN(rect.bottom + margin, limit.bottom)};
}

/* 0 for a spot within it. */
static inline double rect_distance(Rect rect, Spot spot)
{
    return spot_distance(spot, (Spot){CLAMP(spot.x, rect.left, rect.right - 1),
                                      CLAMP(spot.y, rect.top, rect.bottom - 1)});
}

/* All zeros. */
Plane plane_create(Task *task, uint32_t width, uint32_t height);
Plane plane_copy(Task *task, Plane plane);

/* 1 where the value is at least `least`, and 0 elsewhere. */
Plane plane_threshold(Task *task, Plane plane, unsigned least);

typedef enum { BY_MEAN, BY_LEAST } Shrinking;

/* A pixel for each whole block of `factor` by `factor` within `part`. */
Plane plane_shrink(Task *task, Plane plane, Rect part, uint32_t factor, Shrinking by);

/* By bilinear interpolation. */
Plane plane_enlarge(Task *task, Plane plane, uint32_t factor);

/* With zeros all round. */
Plane plane_pad(Task *task, Plane plane, uint32_t margin);

void plane_invert(Plane plane);

/* Each pixel becomes the greatest, or the least, within a square that reaches `radius` from it. */
bool plane_dilate(Task *task, Plane plane, uint32_t radius);
bool plane_erode(Task *task, Plane plane, uint32_t radius);

typedef struct {
    size_t counts[UINT8_MAX + 1];
} Histogram;

Histogram plane_histogram(Plane plane, Rect part);
/* How many values are `least` or more. */
size_t histogram_count(const Histogram *histogram, unsigned least);

/* Among the values from `least` up, the one that `share` of them do not exceed. */
unsigned histogram_quantile(const Histogram *histogram, unsigned least, double share);
