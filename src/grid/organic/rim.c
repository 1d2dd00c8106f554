#include "grid/organic/rim.h"

/* The cover of the two pixels says where between their middles the true edge lies. */
static FixedVector edge_at(const Raster *raster, Crack crack)
{
    int32_t across = crack_across(raster, crack);
    int64_t out = raster->cover[crack.pixel] + raster->cover[across] - HALF_COVERED;
    return fixed_towards(raster_middle_of(raster, crack.pixel), raster_middle_of(raster, across),
                         MIN(out, COVERED), COVERED - 1);
}

static bool trace_loop(const Raster *raster, Crack crack, Rim *rim, Buffer *points)
{
    uint32_t first = rim->count;
    for (; numbering_add(&rim->cracks, crack_key(crack)) == rim->count; rim->count++) {
        int32_t ahead = crack.pixel + raster_step(raster, crack.way),
                left = ahead + raster_step(raster, crack.way + 3);
        if (!buffer_append(points, &(RimPoint){edge_at(raster, crack), first}, sizeof(RimPoint)) ||
            task_interrupted(points->task, rim->count))
            return false;
        crack = crack_after(crack, ahead, left, raster_is_inside(raster, ahead),
                            raster_is_inside(raster, left));
    }
    rim->points = BUFFER_ITEMS(points, RimPoint);
    for (uint32_t point = first; point < rim->count; point++)
        rim->points[point].count = rim->count - first;
    return task_ok(points->task);
}

/* Moves each point to the mean of those about it. A short loop takes fewer, so as not to shrink. */
static bool smooth(Task *task, const Rim *rim, int32_t most_reach)
{
    FixedVector *means = task_alloc(task, rim->count, sizeof *means);
    for (uint32_t point = 0; means && point < rim->count && !task_interrupted(task, point);
         point++) {
        int32_t reach = MIN(most_reach, (int32_t)rim->points[point].count / 16 + 1);
        FixedVector sum = {reach, reach};
        for (int32_t step = -reach; step <= reach; step++)
            sum = fixed_plus(sum, rim->points[rim_after(rim, point, step)].at);
        means[point] = fixed_scaled(sum, 1, 2 * reach + 1);
    }
    if (!means || !task_ok(task))
        return false;
    for (uint32_t point = 0; point < rim->count; point++)
        rim->points[point].at = means[point];
    task_free(task, means);
    return true;
}

bool rim_trace(Task *task, const Raster *raster, Rim *rim)
{
    Buffer points = {.task = task};
    *rim = (Rim){.cracks.keys.task = task};
    int32_t size = (int32_t)raster_size(raster), row = raster->width;
    for (int32_t pixel = row; (pixel = raster_next_change(raster, pixel, row)) < size; pixel++)
        if (raster_is_inside(raster, pixel) && !trace_loop(raster, (Crack){pixel, 0}, rim, &points))
            return false;
    /* Coarse dots leave steps, which take a longer reach to even out. */
    int32_t reach = CLAMP(3 * raster->grain / 2 + 1, 1 + raster->scale / 16, raster->scale / 3);
    for (int pass = 0; pass < 2; pass++)
        if (!smooth(task, rim, reach))
            return false;
    return true;
}
