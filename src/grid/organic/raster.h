/* A silhouette as pixels, on which the cells of an organic maze are found. */
#pragma once

#include "grid/fixed.h"
#include "grid/masks/mask.h"

/* A small maze gets more pixels to a unit, since its edge is seen more closely. */
enum { LEAST_SCALE = 6, MOST_SCALE = 28, USUAL_PIXELS = 140000 };

/* A pixel is inside if this much of it is covered. */
enum { HALF_COVERED = 128, COVERED = 255 };

/* From the middle of the narrowest corridor to its edge. Places this deep are the `core`. */
#define CORE_DEPTH 300

typedef struct {
    int32_t width, height;
    int32_t scale; /* pixels in a unit */
    int32_t
        margin; /* pixels round the drawing: room to widen a part, and for a site to look beyond */
    int32_t grain; /* pixels in one dot of the mask, or 0 if its dots are finer */
    bool is_plain; /* it has no mask */
    uint8_t *cover;
    uint8_t *depth; /* the squared pixels to the outside, up to half a unit; 0 is outside */
} Raster;

static inline size_t raster_size(const Raster *raster)
{
    return (size_t)raster->width * (size_t)raster->height;
}

static inline bool raster_is_inside(const Raster *raster, int32_t pixel)
{
    return raster->cover[pixel] >= HALF_COVERED;
}

/* The value of `depth` at this distance from the edge. */
static inline int32_t raster_depth_for(const Raster *raster, int64_t distance)
{
    int64_t pixels = distance * raster->scale + FIXED_UNIT / 2;
    return (int32_t)(pixels * pixels / (FIXED_UNIT * FIXED_UNIT));
}

/* The place that is so many half pixels from the top left corner of the raster. */
static inline FixedVector raster_place(const Raster *raster, int64_t x, int64_t y)
{
    return fixed_scaled((FixedVector){x, y}, FIXED_UNIT / 2, raster->scale);
}

static inline FixedVector raster_middle_of(const Raster *raster, int32_t pixel)
{
    return raster_place(raster, pixel % raster->width * 2 + 1, pixel / raster->width * 2 + 1);
}

/* A place beyond the raster gives the first pixel, which is outside. */
static inline int32_t raster_pixel_at(const Raster *raster, FixedVector place)
{
    FixedVector at = fixed_scaled(place, raster->scale, FIXED_UNIT);
    bool is_within = at.x >= 0 && at.y >= 0 && at.x < raster->width && at.y < raster->height;
    return is_within ? (int32_t)(at.y * raster->width + at.x) : 0;
}

static inline int32_t raster_depth_at(const Raster *raster, FixedVector place)
{
    return raster->depth[raster_pixel_at(raster, place)];
}

/* What to add to a pixel for a step east, south, west or north: `way` counts those from 0. */
static inline int32_t raster_step(const Raster *raster, unsigned way)
{
    return (way & 1 ? raster->width : 1) * (way & 2 ? -1 : 1);
}

/*
 * The first pixel from this one on that is inside if the one `back` before it is not, or the other
 * way round. Without one, it is the raster's size.
 */
int32_t raster_next_change(const Raster *raster, int32_t pixel, int32_t back);

/* Its measures, without any pixels. */
Raster raster_for(Layout layout);

/* Covers the layout's rectangle with a mask, or all of it if that is NULL. */
bool raster_create(Task *task, const Mask *mask, Layout layout, Raster *raster);

/* Fills in `depth`. */
bool raster_measure(Task *task, const Raster *raster);

/* Whether a line keeps clear of the edge, but for its ends, which may be on it. */
bool raster_holds_line(const Raster *raster, FixedVector from, FixedVector to);
