/*
 * The edge of a silhouette, as loops of points about a pixel apart, with the inside on the right.
 */
#pragma once

#include "base/numbering.h"
#include "grid/organic/raster.h"

/*
 * One side of a pixel, walked clockwise round it: east along its top, then south, west and north.
 */
typedef struct {
    int32_t pixel;
    unsigned way;
} Crack;

static inline uint64_t crack_key(Crack crack)
{
    return 4 * (uint64_t)crack.pixel + crack.way;
}

/* The pixel on its other side. */
static inline int32_t crack_across(const Raster *raster, Crack crack)
{
    return crack.pixel + raster_step(raster, crack.way + 3);
}

/* The next crack round a region, given the pixel ahead and the one left of that, and if they are in
 * it. */
static inline Crack crack_after(Crack crack, int32_t ahead, int32_t left, bool has_ahead,
                                bool has_left)
{
    if (!has_ahead)
        return (Crack){crack.pixel, (crack.way + 1) % 4};
    return has_left ? (Crack){left, (crack.way + 3) % 4} : (Crack){ahead, crack.way};
}

typedef struct {
    FixedVector at;
    uint32_t first, count; /* of its loop */
} RimPoint;

typedef struct {
    RimPoint *points;
    uint32_t count;
    Numbering cracks; /* each point has the number of the crack that it stands for */
} Rim;

/* The point so many further round the same loop, or back if that is negative. */
static inline uint32_t rim_after(const Rim *rim, uint32_t point, int32_t steps)
{
    int32_t first = (int32_t)rim->points[point].first, count = (int32_t)rim->points[point].count;
    int32_t index = (int32_t)point - first + steps;
    if (RARELY(index < 0 || index >= count))
        index = (index % count + count) % count;
    return (uint32_t)(first + index);
}

/* The way that the rim runs at a point, judged from `reach` points either side; a unit long. */
static inline FixedVector rim_tangent(const Rim *rim, uint32_t point, int32_t reach)
{
    return fixed_resized(fixed_minus(rim->points[rim_after(rim, point, reach)].at,
                                     rim->points[rim_after(rim, point, -reach)].at),
                         FIXED_UNIT);
}

bool rim_trace(Task *task, const Raster *raster, Rim *rim);
