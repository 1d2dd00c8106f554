/*
 * A job that cannot fit would otherwise run for seconds before an allocation failed. So this adds
 * up only what it is sure to need: the grid, and the text of the grid in a JSON document. A graph
 * is by far the largest such text, and is estimated from the digits of its lists of numbers.
 */
#include "engine/options/memory_estimate.h"

#include "grid/organic/organic.h"

#include <inttypes.h>

/* About the time to make, solve and write one cell of a plain maze. */
#define NANOS_A_CELL 20

/* A byte in each of the grid's arrays: `inside`, `exits` and `open`. */
#define BYTES_A_CELL 3

/* The digits of the numbers from 0 up to `end`, on average. */
static double mean_digits(uint64_t end)
{
    double digits = 1;
    for (uint64_t power = 10; power < end; power *= 10)
        digits += (double)(end - power) / (double)end;
    return digits;
}

/* The memory for a text of this size: a buffer that grew by doubling, and the printed copy. */
static double grown_and_printed(double size)
{
    double capacity = BUFFER_FIRST_CAPACITY;
    while (capacity < size)
        capacity *= 2;
    return size < BUFFER_FIRST_CAPACITY ? size : capacity + size;
}

/*
 * The four terms are a graph's cells, links, centers and walls. Each sizeof counts the punctuation
 * of one item, with the string's NUL standing for the comma after it.
 */
static double least_for_graph(Layout layout, bool is_perfect)
{
    double cells = (double)layout_size(layout);
    uint64_t width = layout_can(layout, GRID_HAS_RINGS) ? layout.height : layout.width;
    double point = mean_digits(width) + mean_digits(layout.height);
    double center = layout_can(layout, GRID_HAS_RIGHT_ANGLES)
                        ? point + sizeof "[.5,.5]"
                        : mean_digits(width / 2) + mean_digits(layout.height / 2) + sizeof "[,.55]";
    /* A perfect maze has a piece of wall for each inner corner. Pieces in a line are written as one
     * wall, which on average is under three pieces long. */
    double walls = is_perfect ? (double)(width - 1) * (double)(layout.height - 1) / 3 : 0;
    return 2 * cells * (point + sizeof "[,]") +
           grown_and_printed((cells - 1) * (2 * mean_digits((uint64_t)cells) + sizeof "[,]")) +
           grown_and_printed(cells * center) +
           grown_and_printed(walls * (2 * point + sizeof "[,,,]"));
}

/* A posted mesh is in memory already. To make one takes a raster, which is freed before writing. */
static double least_for_mesh(const Job *job, Layout layout, const Presentation *presentation)
{
    /* The table; and a cell's share of the text, which has three lines of wall and a gap. */
    enum { TABLE_A_CELL = 200, TEXT_A_CELL = 110 };
    if (job->has_body && !params_given(&job->params, PARAM_SHAPE))
        return 0;
    double raster = (double)organic_least_memory(layout), cells = (double)layout_size(layout);
    bool is_full = !layout.masked && MIN(layout.width, layout.height) > 8;
    double written = presentation->shows_grid ? grown_and_printed(TEXT_A_CELL * cells) : 0;
    return MAX(raster, is_full ? TABLE_A_CELL * cells + written : 0);
}

static double least_memory(const Job *job, Layout layout, const Presentation *presentation)
{
    double cells = (double)layout_size(layout), grid = BYTES_A_CELL * cells;
    if (layout_can(layout, GRID_HAS_MESH))
        return least_for_mesh(job, layout, presentation);
    if (!presentation->shows_grid)
        return grid;
    if (!presentation->graph)
        return grid + 2 * cells * sizeof "0";
    /* A graph lists only floor, and how much a mask or tiles will leave is not yet known. */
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
        return task_fail_with(
            task, FACTS(ERROR_LIMIT_EXCEEDED, .remedy = REMEDY_RAISE_MAX_MEMORY),
            "The work needs at least %" PRIu64 " MiB of memory, and one job may use %zu. Ask for a "
            "smaller maze%s.",
            ((uint64_t)least >> 20) + 1, share >> 20,
            presentation->graph && !layout_can(layout, GRID_HAS_MESH) ? ", or for another encoding"
                                                                      : "");
    return task_expect_work(task,
                            (Nanos)(layout_size(layout) + organic_work(layout)) * NANOS_A_CELL);
}
