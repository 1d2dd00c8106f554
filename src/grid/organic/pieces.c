/*
 * Each row is cut into runs that are all inside or all outside. A run joins the set of each like
 * run that it touches in the row above, so that a set is a piece, a hole, or all that lies around.
 */
#include "grid/organic/pieces.h"

#include "base/buffer.h"
#include "base/disjoint_sets.h"

/* A hole is filled if more than this many would fit in a square unit. */
#define SPECKS_IN_A_UNIT 8

/* Only the lower of two rows is changed, so one pass is enough. */
static void join_at_corners(const Raster *raster)
{
    int32_t size = (int32_t)raster_size(raster);
    for (int32_t pixel = raster->width + 1; (pixel = raster_next_change(raster, pixel, 1)) < size;
         pixel++) {
        uint8_t *at = raster->cover + pixel, *above = at - raster->width;
        if ((above[-1] ^ above[0]) & (at[0] ^ above[0]) & HALF_COVERED) {
            at[at[0] < HALF_COVERED ? 0 : -1] = HALF_COVERED;
            pixel -= 2;
        }
    }
}

/* The first pixel of each run, and then the end of the last. */
static bool find_runs(const Raster *raster, Buffer *starts)
{
    int32_t size = (int32_t)raster_size(raster), row = 0;
    for (int32_t change = 0;
         change < size && !task_interrupted(starts->task, BUFFER_COUNT(starts, int32_t));) {
        change = raster_next_change(raster, change + 1, 1);
        for (; row < change; row += raster->width)
            buffer_append(starts, &row, sizeof row);
        buffer_append(starts, &change, sizeof change);
    }
    return task_ok(starts->task);
}

/* A set's root is its earliest run. */
static void join_runs(const Raster *raster, const int32_t *starts, uint32_t count,
                      uint32_t *parents)
{
    for (uint32_t run = 0, above = 0; run < count; run++) {
        int32_t from = starts[run] - raster->width, to = starts[run + 1] - raster->width;
        parents[run] = run;
        while (starts[above + 1] <= from)
            above++;
        for (uint32_t other = above; starts[other] < to; other++) {
            if (raster_is_inside(raster, starts[other]) != raster_is_inside(raster, starts[run]))
                continue;
            uint32_t one = set_root(parents, run), another = set_root(parents, other);
            parents[MAX(one, another)] = MIN(one, another);
        }
    }
}

bool pieces_keep_largest(Task *task, const Raster *raster, Pieces *pieces)
{
    Buffer list = {.task = task};
    join_at_corners(raster);
    if (!find_runs(raster, &list))
        return false;
    const int32_t *starts = BUFFER_ITEMS(&list, int32_t);
    uint32_t count = (uint32_t)BUFFER_COUNT(&list, int32_t) - 1, largest = 0;
    uint32_t *parents = task_alloc(task, count, sizeof *parents);
    int32_t *areas = task_zalloc(task, count, sizeof *areas);
    int32_t speck = raster->scale * raster->scale / SPECKS_IN_A_UNIT;
    if (!parents || !areas)
        return false;
    join_runs(raster, starts, count, parents);
    for (uint32_t run = 0; run < count; run++)
        areas[set_root(parents, run)] += starts[run + 1] - starts[run];
    *pieces = (Pieces){0};
    for (uint32_t run = 0; run < count; run++) {
        if (!raster_is_inside(raster, starts[run]))
            continue;
        pieces->count += areas[run] > 0;
        pieces->all += areas[run];
        largest = areas[run] > pieces->kept ? run : largest;
        pieces->kept = MAX(pieces->kept, areas[run]);
    }
    /* The run before a hole's first is of the piece round it. */
    for (uint32_t run = 0; run < count; run++) {
        uint32_t root = parents[run];
        bool is_inside = raster_is_inside(raster, starts[run]);
        bool is_pinhole = !is_inside && root && areas[root] < speck && parents[root - 1] == largest;
        if (is_pinhole || (is_inside && root != largest))
            memset(raster->cover + starts[run], is_pinhole ? COVERED : 0,
                   (size_t)(starts[run + 1] - starts[run]));
    }
    buffer_free(&list);
    task_free(task, parents);
    task_free(task, areas);
    return task_continue(task);
}
