/*
 * Each row is cut into runs of one value, and each run is joined to those that it touches in the
 * row above, in a union-find forest. The roots are then numbered, and the runs painted with those
 * labels.
 */
#include "image/regions.h"

#include "base/buffer.h"

typedef struct {
    uint32_t parent; /* this run or an earlier one; in the end, its label */
    uint16_t left, right, y;
    uint8_t value;
} PixelRun;

static uint32_t root_of(PixelRun *runs, uint32_t run)
{
    while (runs[run].parent != run)
        run = runs[run].parent = runs[runs[run].parent].parent;
    return run;
}

static void list_runs(Plane plane, uint32_t y, Buffer *runs)
{
    const uint8_t *row = plane.values + (size_t)y * plane.width;
    for (uint32_t left = 0, right = 0; left < plane.width; left = right) {
        while (right < plane.width && row[right] == row[left])
            right++;
        PixelRun run = {(uint32_t)BUFFER_COUNT(runs, PixelRun), (uint16_t)left, (uint16_t)right,
                        (uint16_t)y, row[left]};
        if (run.value)
            buffer_append(runs, &run, sizeof run);
    }
}

/*
 * The upper row's runs begin at `upper`, and the lower row's at `lower`. `slack` is 1 if runs that
 * meet only at a corner touch.
 */
static void join_rows(PixelRun *runs, uint32_t upper, uint32_t lower, uint32_t end, int slack)
{
    for (uint32_t run = lower; run < end; run++) {
        while (upper < lower && runs[upper].right + slack <= runs[run].left)
            upper++;
        for (uint32_t above = upper; above < lower && runs[above].left < runs[run].right + slack;
             above++) {
            if (runs[above].value != runs[run].value)
                continue;
            uint32_t one = root_of(runs, above), other = root_of(runs, run);
            runs[MAX(one, other)].parent = MIN(one, other);
        }
    }
}

static void add_run(Regions *regions, uint32_t width, PixelRun run)
{
    Region *region = &regions->list[run.parent];
    Rect box = {run.left, run.y, run.right, run.y + 1};
    uint32_t length = (uint32_t)run.right - run.left;
    region->box = region->area ? rect_union(region->box, box) : box;
    region->area += length;
    region->value = run.value;
    region->center.x += length * rect_center(box).x;
    region->center.y += length * rect_center(box).y;
    uint32_t *row = regions->labels + (size_t)run.y * width;
    for (size_t x = run.left; x < run.right; x++)
        row[x] = run.parent;
}

bool regions_find(Task *task, Plane plane, Touching touching, Regions *regions)
{
    Buffer found = {.task = task};
    *regions = (Regions){.count = 1};
    if (!plane.values)
        return false;
    uint32_t count = 0;
    for (uint32_t y = 0, upper = 0; y < plane.height; y++) {
        uint32_t lower = count;
        list_runs(plane, y, &found);
        if (!task_continue(task))
            return false;
        count = (uint32_t)BUFFER_COUNT(&found, PixelRun);
        join_rows(BUFFER_ITEMS(&found, PixelRun), upper, lower, count, touching == BY_CORNERS);
        upper = lower;
    }
    PixelRun *runs = BUFFER_ITEMS(&found, PixelRun);
    for (uint32_t i = 0; i < count; i++)
        runs[i].parent = runs[i].parent == i ? regions->count++ : runs[runs[i].parent].parent;
    regions->list = task_zalloc(task, regions->count, sizeof(Region));
    regions->labels = task_zalloc(task, plane_size(plane), sizeof(uint32_t));
    if (!regions->list || !regions->labels)
        return false;
    for (uint32_t i = 0; i < count; i++)
        add_run(regions, plane.width, runs[i]);
    for (Region *region = regions->list + 1; region < regions->list + regions->count; region++)
        region->center = (Spot){region->center.x / region->area, region->center.y / region->area};
    buffer_free(&found);
    return task_continue(task);
}

void regions_free(Task *task, Regions *regions)
{
    task_free(task, regions->labels);
    task_free(task, regions->list);
    *regions = (Regions){0};
}
