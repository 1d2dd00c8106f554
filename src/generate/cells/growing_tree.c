/*
 * Keep a list of active cells. Pick the newest or a random one, and carve on from it; a cell with
 * nowhere to go leaves the list. It leaves a hole, since filling the hole with another cell would
 * lose track of which is newest. The holes are squeezed out now and then.
 */
#include "generate/cells/lanes_avx2.h"
#include "generate/cells/visited_set.h"

enum { BIAS };

typedef struct {
    Cell *cells;
    size_t length, holes;
} Active;

/* Moves the cells that are not holes down to `out`, and returns their end. */
static Cell *keep_cells(Cell *out, const Cell *from, const Cell *end)
{
#pragma GCC unroll 4
    for (; from < end; from++) {
        Cell cell = *from;
        *out = cell;
        out += cell != NO_CELL;
    }
    return out;
}

#if HAS_AVX2
AVX2 static Cell *keep_cells_by_eights(Cell *out, const Cell *from, const Cell *end)
{
    for (; end - from >= 8; from += 8) {
        __m256i cells = _mm256_loadu_si256((const void *)from);
        out = lanes_compress_store(out, cells, lanes_top_bits(~cells));
    }
    return keep_cells(out, from, end);
}
#endif

static size_t squeeze(const Task *task UNUSED, Cell *cells, size_t length)
{
#if HAS_AVX2
    if (avx2_is_usable(task))
        return (size_t)(keep_cells_by_eights(cells, cells, cells + length) - cells);
#endif
    return (size_t)(keep_cells(cells, cells, cells + length) - cells);
}

static inline void tidy(const Task *task, Active *active)
{
    /* A cell with somewhere to go is always left, so the list cannot run out. */
    while (RARELY(active->cells[active->length - 1] == NO_CELL)) {
        active->length--;
        active->holes--;
    }
    if (RARELY(active->holes > active->length / 8)) {
        active->length = squeeze(task, active->cells, active->length);
        active->holes = 0;
    }
}

/* As random_high, but a length that is not narrowed first saves a few percent. */
static inline Cell *place_of(const Active *active, uint64_t draw)
{
    return active->cells + ((draw >> 32) * active->length >> 32);
}

/* Picks until a cell has somewhere to go. Those that have nowhere leave. */
SPECIALIZED Cell pick(const Task *task, Active *active, VisitedSet *set, uint64_t newest_below)
{
    for (;; tidy(task, active)) {
        uint64_t draw = visited_draw(set);
        if ((uint32_t)draw < newest_below) {
            Cell newest = active->cells[active->length - 1];
            if (set->around[newest])
                return newest;
            active->length--;
            continue;
        }
        Cell *place = place_of(active, draw);
        while (RARELY(*place == NO_CELL))
            place = place_of(active, visited_draw(set));
        if (set->around[*place])
            return *place;
        *place = NO_CELL;
        active->holes++;
    }
}

SPECIALIZED void carve(const Carving *carving, VisitedSet set, Active active, bool four_way)
{
    /* As random_low(draw, 100) < bias, with no multiplication for the coin toss to wait for. */
    uint64_t newest_below = (((uint64_t)carving->options[BIAS] << 32) + 99) / 100;
    visited_visit(&set, active.cells[0], four_way);
    while (visited_goes_on(&set, carving->task)) {
        Cell cell = pick(carving->task, &active, &set, newest_below);
        active.cells[active.length++] = visited_advance(&set, cell, visited_draw(&set), four_way);
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    VisitedSet set;
    Cell first = grid_random_cell(carving->grid, &carving->random, NO_CELL);
    Active active = {task_alloc(task, carving->grid->count, sizeof(Cell)), 1, 0};
    if (!active.cells || !visited_create(carving, &set))
        return false;
    active.cells[0] = first;
    if (grid_is_four_way(carving->grid))
        carve(carving, set, active, true);
    else
        carve(carving, set, active, false);
    task_free(task, active.cells);
    return visited_finish(carving, &set);
}

const Generator generator_growing_tree = {
    .name = "growing-tree",
    .summary = "Anything from short branches (bias=0) to winding corridors (bias=100).",
    .carve = generate,
    .options = {[BIAS] = {"bias", OPTION_PERCENT, 50,
                          "For growing-tree: the percent of picks that take the newest cell."}},
};
