/*
 * Corridors cross at right angles, so a direction is as good as those a quarter turn from it. To
 * blend two such crosses, each is kept as the vector of four times its angle, which is the same for
 * all four of its arms. The rim's crosses are blurred inwards, and added to weak, smooth noise.
 */
#include "grid/organic/flow.h"

/* The units between the noise's random values, and their length beside the rim's of 1000. */
enum { SWIRL_SIZE = 7, SWIRL_WEIGHT = 160, BLURS = 4 };

static FixedVector at_twice_the_angle(FixedVector way)
{
    return (FixedVector){(way.x * way.x - way.y * way.y) / FIXED_UNIT,
                         2 * way.x * way.y / FIXED_UNIT};
}

static FixedVector at_half_the_angle(FixedVector way)
{
    int64_t length = fixed_length(way);
    FixedVector half =
        way.x >= 0 ? (FixedVector){way.x + length, way.y} : (FixedVector){way.y, length - way.x};
    return length ? fixed_resized(half, FIXED_UNIT) : (FixedVector){FIXED_UNIT, 0};
}

/* Between the four corners of a square, `size` wide, in the order of reading. */
static FixedVector blend(const FixedVector corners[4], int64_t x, int64_t y, int64_t size)
{
    return fixed_towards(fixed_towards(corners[0], corners[1], x, size),
                         fixed_towards(corners[2], corners[3], x, size), y, size);
}

static FixedVector swirl_at(Random random, int32_t x, int32_t y)
{
    FixedVector corners[4];
    for (int32_t i = 0; i < 4; i++) {
        uint64_t draw = random_at(random, (uint64_t)(y / SWIRL_SIZE + i / 2) << 32 |
                                              (uint64_t)(x / SWIRL_SIZE + i % 2));
        corners[i] = (FixedVector){(int64_t)random_high(draw, 2 * SWIRL_WEIGHT + 1) - SWIRL_WEIGHT,
                                   (int64_t)random_low(draw, 2 * SWIRL_WEIGHT + 1) - SWIRL_WEIGHT};
    }
    return blend(corners, x % SWIRL_SIZE, y % SWIRL_SIZE, SWIRL_SIZE);
}

/* Along one row or column. */
static void blur(FixedVector *crosses, int32_t count, ptrdiff_t stride)
{
    FixedVector before = {0, 0};
    for (int32_t i = 0; i < count; i++, crosses += stride) {
        FixedVector own = *crosses, after = i + 1 < count ? crosses[stride] : (FixedVector){0, 0};
        *crosses = fixed_scaled(fixed_plus(fixed_plus(before, after), fixed_plus(own, own)), 1, 4);
        before = own;
    }
}

bool flow_create(Task *task, const Raster *raster, const Rim *rim, Random random, Flow *flow)
{
    int32_t width = raster->width / raster->scale + 2, height = raster->height / raster->scale + 2;
    FixedVector *crosses = task_zalloc(task, (size_t)width * (size_t)height, sizeof *crosses);
    *flow = (Flow){width, height, crosses};
    if (!crosses)
        return false;
    for (uint32_t point = 0; point < rim->count && !task_interrupted(task, point); point++) {
        FixedVector at = rim->points[point].at,
                    tangent = rim_tangent(rim, point, raster->scale / 4);
        FixedVector *sum = &crosses[(at.y + FIXED_UNIT / 2) / FIXED_UNIT * width +
                                    (at.x + FIXED_UNIT / 2) / FIXED_UNIT];
        *sum = fixed_plus(
            *sum, fixed_scaled(at_twice_the_angle(at_twice_the_angle(tangent)), 1, raster->scale));
    }
    /* A plain rectangle would straighten all the rows that it reached. */
    for (int pass = 0; pass < (raster->is_plain ? 0 : BLURS); pass++) {
        for (int32_t y = 0; y < height; y++)
            blur(crosses + (ptrdiff_t)y * width, width, 1);
        for (int32_t x = 0; x < width; x++)
            blur(crosses + x, height, width);
    }
    for (int32_t i = 0; i < width * height && !task_interrupted(task, (size_t)i); i++)
        crosses[i] = fixed_plus(crosses[i], swirl_at(random, i % width, i / width));
    return task_ok(task);
}

FixedVector flow_at(const Flow *flow, FixedVector place)
{
    const FixedVector *above =
                          &flow->crosses[place.y / FIXED_UNIT * flow->width + place.x / FIXED_UNIT],
                      *below = above + flow->width;
    FixedVector cross = blend((FixedVector[]){above[0], above[1], below[0], below[1]},
                              place.x % FIXED_UNIT, place.y % FIXED_UNIT, FIXED_UNIT);
    return at_half_the_angle(at_half_the_angle(fixed_scaled(cross, 16, 1)));
}
