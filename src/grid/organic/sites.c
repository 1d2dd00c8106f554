/*
 * The first sites are set along the rim, half a unit inside it. In a limb a whole row is set
 * across it at once, so that it gets a whole number of lanes. Then each site in turn offers four
 * more, a unit away along the flow and across it. An offer is dropped if a site is near already.
 *
 * So sites lie as on a bent chessboard, and most cells have four neighbours and sides of a unit. A
 * honeycomb, which random points would settle into, has sides of little over half that: its
 * passages pinch at every step, and its walls bristle with stubs.
 */
#include "grid/organic/sites.h"

#include "grid/organic/flow.h"

#include <stdlib.h>

enum { PITCH = 1035, LEAST_APART = 800, MOST_LANES = 4 };

typedef struct {
    const Raster *raster;
    int32_t core;     /* the depth that a site needs */
    uint8_t *crowded; /* for each pixel: it is outside, or a site is within LEAST_APART */
    Buffer places, *pixels;
    int32_t halves[MOST_SCALE]; /* half the width of that disc, in each row from its middle */
} Scatter;

static bool offer(Scatter *scatter, FixedVector place)
{
    const Raster *raster = scatter->raster;
    int32_t pixel = raster_pixel_at(raster, place),
            reach = LEAST_APART * raster->scale / (int32_t)FIXED_UNIT;
    if (scatter->crowded[pixel] || raster->depth[pixel] < scatter->core)
        return false;
    for (int32_t down = -reach; down <= reach; down++) {
        int32_t half = scatter->halves[abs(down)];
        memset(scatter->crowded + pixel + (ptrdiff_t)down * raster->width - half, 1,
               2 * (size_t)half + 1);
    }
    buffer_append(&scatter->places, &place, sizeof place);
    buffer_append(scatter->pixels, &pixel, sizeof pixel);
    return true;
}

/* How far the silhouette goes on from its rim; 0 if that is more than MOST_LANES would fill. */
static int64_t breadth_at(const Raster *raster, FixedVector edge, FixedVector inward)
{
    int64_t step = FIXED_UNIT / raster->scale;
    for (int64_t far = 2 * step; far < MOST_LANES * FIXED_UNIT + FIXED_UNIT / 2; far += step)
        if (!raster_depth_at(raster, fixed_plus(edge, fixed_scaled(inward, far, FIXED_UNIT))))
            return far - step / 2;
    return 0;
}

/* Sets a site inside this point of the rim, unless `last` is too near, and then a row across. */
static void offer_row(Scatter *scatter, const Rim *rim, uint32_t point, FixedVector *last)
{
    const Raster *raster = scatter->raster;
    FixedVector edge = rim->points[point].at,
                inward = fixed_turned(rim_tangent(rim, point, raster->scale / 4));
    int64_t breadth = breadth_at(raster, edge, inward);
    int64_t lanes = MAX((breadth + 2 * FIXED_UNIT / 5) / FIXED_UNIT, 1),
            lane = breadth ? breadth / lanes : PITCH;
    FixedVector place = fixed_plus(edge, fixed_scaled(inward, lane / 2, FIXED_UNIT));
    if (fixed_distance(place, *last) < PITCH - FIXED_UNIT / 2 / raster->scale ||
        raster_depth_at(raster, place) < raster_depth_for(raster, MIN(lane, FIXED_UNIT) * 2 / 5) ||
        !offer(scatter, place))
        return;
    *last = place;
    for (int64_t i = 1; i < lanes; i++)
        offer(scatter, fixed_plus(place, fixed_scaled(inward, i * lane, FIXED_UNIT)));
}

/* Each loop is begun at a random point. */
static bool line_the_rim(Scatter *scatter, const Rim *rim, Random *random)
{
    for (uint32_t first = 0; first < rim->count; first += rim->points[first].count) {
        uint32_t count = rim->points[first].count, begin = random_below(random, count);
        FixedVector last = {-PITCH, -PITCH};
        for (uint32_t i = 0; i < count; i++) {
            if (task_interrupted(scatter->places.task, first + i))
                return false;
            offer_row(scatter, rim, first + (begin + i) % count, &last);
        }
    }
    return true;
}

/* Makes the offers of all sites from `next` on, and moves that to the end. */
static void spread(Scatter *scatter, const Flow *flow, size_t *next)
{
    for (; *next < BUFFER_COUNT(&scatter->places, FixedVector) &&
           !task_interrupted(scatter->places.task, *next);
         ++*next) {
        FixedVector place = BUFFER_ITEMS(&scatter->places, FixedVector)[*next];
        FixedVector step = fixed_scaled(flow_at(flow, place), PITCH, FIXED_UNIT);
        for (int turn = 0; turn < 4; turn++, step = fixed_turned(step))
            offer(scatter, fixed_plus(place, step));
    }
}

bool sites_scatter(const Raster *raster, const Rim *rim, Random *random, Buffer *pixels)
{
    Task *task = pixels->task;
    Flow flow;
    Scatter scatter = {raster, 0, task_alloc(task, raster_size(raster), 1), {.task = task}, pixels};
    int32_t size = (int32_t)raster_size(raster), core = raster_depth_for(raster, CORE_DEPTH);
    int64_t square =
        (int64_t)square_of((int64_t)LEAST_APART * raster->scale) / (FIXED_UNIT * FIXED_UNIT);
    for (int64_t down = 0; down * down <= square; down++)
        scatter.halves[down] = (int32_t)whole_root(square - down * down);
    for (int32_t first = 0, end = 0; scatter.crowded && first < size; first = end) {
        end = raster_next_change(raster, first + 1, 1);
        memset(scatter.crowded + first, !raster_is_inside(raster, first), (size_t)(end - first));
    }
    for (int32_t pixel = 0; pixel < size && scatter.core < core; pixel++)
        scatter.core = CLAMP(raster->depth[pixel], scatter.core, core);
    if (!scatter.crowded || !flow_create(task, raster, rim, (Random){random_next(random)}, &flow) ||
        !line_the_rim(&scatter, rim, random))
        return false;
    size_t next = 0;
    spread(&scatter, &flow, &next);
    /* Where rows have parted, there may be room that no site has offered. */
    for (uint8_t *at = scatter.crowded, *end = at + size;
         task_ok(task) && (at = memchr(at, 0, (size_t)(end - at))); at++) {
        offer(&scatter, raster_middle_of(raster, (int32_t)(at - scatter.crowded)));
        spread(&scatter, &flow, &next);
    }
    buffer_free(&scatter.places);
    task_free(task, scatter.crowded);
    task_free(task, flow.crosses);
    return task_ok(task);
}
