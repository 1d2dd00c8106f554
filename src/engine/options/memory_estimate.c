#include "engine/options/memory_estimate.h"

#include <inttypes.h>

/* To make, solve and write a plain maze. */
#define NANOS_A_CELL 20

/* Whether it is inside, its exits and its passages. */
#define BYTES_A_CELL 3

/* The digits of the numbers from 0 up to `end`, on average. */
static double mean_digits(uint64_t end)
{
    double digits = 1;
    for (uint64_t power = 10; power < end; power *= 10)
        digits += (double)(end - power) / (double)end;
    return digits;
}

/* A text that is built piece by piece has a buffer that doubles, and is then printed as a copy. */
static double grown_and_printed(double size)
{
    double capacity = BUFFER_FIRST_CAPACITY;
    while (capacity < size)
        capacity *= 2;
    return size < BUFFER_FIRST_CAPACITY ? size : capacity + size;
}

/* Each sizeof is what an item has beside its digits; the NUL stands for its comma. */
static double least_for_graph(Layout layout, bool is_perfect)
{
    double cells = (double)layout_size(layout);
    uint64_t width = layout_can(layout, GRID_HAS_RINGS) ? layout.height : layout.width;
    double point = mean_digits(width) + mean_digits(layout.height);
    double center = layout_can(layout, GRID_HAS_RIGHT_ANGLES)
                        ? point + sizeof "[.5,.5]"
                        : mean_digits(width / 2) + mean_digits(layout.height / 2) + sizeof "[,.55]";
    /* A perfect maze has a wall to every inner corner, and few runs of wall are long. */
    double walls = is_perfect ? (double)(width - 1) * (double)(layout.height - 1) / 3 : 0;
    return 2 * cells * (point + sizeof "[,]") +
           grown_and_printed((cells - 1) * (2 * mean_digits((uint64_t)cells) + sizeof "[,]")) +
           grown_and_printed(cells * center) +
           grown_and_printed(walls * (2 * point + sizeof "[,,,]"));
}

static double least_memory(const Job *job, Layout layout, const Presentation *presentation)
{
    double cells = (double)layout_size(layout), grid = BYTES_A_CELL * cells;
    if (!presentation->shows_grid)
        return grid;
    if (!presentation->graph)
        return grid + 2 * cells * sizeof "0";
    /* A graph lists only the cells that are inside, which a body or a fill has yet to decide. */
    if (job->has_body || !layout_can(layout, GRID_HAS_THIN_WALLS))
        return grid;
    return grid + least_for_graph(layout, !params_peek(&job->params, PARAM_BRAID).number);
}

bool memory_estimate_check(Job *job, Layout layout, const Presentation *presentation)
{
    Task *task = job->task;
    double least = least_memory(job, layout, presentation);
    size_t share = budget_large_share(task->budget);
    if (least > (double)share)
        return task_fail_with(task, FACTS(ERROR_LIMIT_EXCEEDED, .remedy = REMEDY_RAISE_MAX_MEMORY),
                              "The work needs at least %" PRIu64
                              " MiB of memory, and one job may use %zu. Ask for a "
                              "smaller maze%s.",
                              ((uint64_t)least >> 20) + 1, share >> 20,
                              presentation->graph ? ", or for another encoding" : "");
    return task_expect_work(task, (Nanos)layout_size(layout) * NANOS_A_CELL);
}
