/*
 * The chamfer transform. A sweep down the picture lowers each pixel's distance by way of the four
 * neighbours that it has just passed, and a sweep back up does the same with the other four.
 */
#include "image/distance.h"

/* The least distance found for a pixel so far, and the pixel that it was found through. */
typedef struct {
    unsigned steps;
    ptrdiff_t from;
} Best;

static inline Best better(Best best, unsigned steps, ptrdiff_t from)
{
    return (Best){MIN(steps, best.steps), steps < best.steps ? from : best.from};
}

SPECIALIZED void sweep_row(const Distances *distances, ptrdiff_t y, ptrdiff_t way,
                           bool with_nearest)
{
    ptrdiff_t width = (ptrdiff_t)distances->width, at = y * width + (way > 0 ? 0 : width - 1);
    /* The first row has none before it and uses itself, which gives no distance that is too low. */
    ptrdiff_t up = y - way >= 0 && y - way < (ptrdiff_t)distances->height ? -way * width : 0;
    uint16_t *steps = distances->steps;
    Pixel *nearest = distances->nearest;
    unsigned last = FAR, behind = FAR, above = steps[at + up];
    for (ptrdiff_t left = width; left--; at += way) {
        unsigned ahead = left ? steps[at + up + way] : FAR;
        Best best = better((Best){steps[at], at}, above + STRAIGHT, at + up);
        best = better(best, behind + DIAGONAL, at + up - way);
        best = better(best, ahead + DIAGONAL, at + up + way);
        best = better(best, last + STRAIGHT, at - way);
        steps[at] = (uint16_t)best.steps;
        if (with_nearest)
            nearest[at] = nearest[best.from];
        last = best.steps;
        behind = above;
        above = ahead;
    }
}

bool distances_spread(Task *task, const Distances *distances)
{
    enum { ROWS_BETWEEN_CHECKS = 128 };
    ptrdiff_t height = (ptrdiff_t)distances->height;
    for (ptrdiff_t i = 0; i < 2 * height; i++) {
        ptrdiff_t y = i < height ? i : 2 * height - 1 - i, way = i < height ? 1 : -1;
        if (distances->nearest)
            sweep_row(distances, y, way, true);
        else
            sweep_row(distances, y, way, false);
        if (i % ROWS_BETWEEN_CHECKS == 0 && !task_continue(task))
            return false;
    }
    return true;
}

bool distances_measure(Task *task, Plane mask, bool with_nearest, Distances *distances)
{
    size_t size = plane_size(mask);
    uint16_t *steps = task_alloc(task, size, sizeof *steps);
    Pixel *nearest = with_nearest ? task_alloc(task, size, sizeof *nearest) : NULL;
    *distances = (Distances){mask.width, mask.height, steps, nearest};
    if (!mask.values || !steps || !task_continue(task))
        return false;
    for (size_t i = 0; i < size; i++)
        steps[i] = mask.values[i] ? 0 : FAR;
    for (size_t y = 0; nearest && y < mask.height; y++)
        for (size_t x = 0; x < mask.width; x++)
            *nearest++ = (Pixel){(uint16_t)x, (uint16_t)y};
    return distances_spread(task, distances);
}

void distances_free(Task *task, Distances *distances)
{
    task_free(task, distances->steps);
    task_free(task, distances->nearest);
    *distances = (Distances){0};
}
