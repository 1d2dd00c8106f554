/*
 * Keep a list of active cells. Pick the newest or a random one, and carve on from it; a cell with
 * nowhere to go leaves the list. It leaves a hole, since filling the hole with another cell would
 * lose track of which is newest. The holes are squeezed out now and then.
 */
#include "generate/explorer.h"
#include "grid/lanes.h"

enum { BIAS };

typedef struct {
    Cell *cells;
    uint32_t length, holes;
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
        out = lanes_put(out, cells, lanes_where(~cells));
    }
    return keep_cells(out, from, end);
}
#endif

static uint32_t squeeze(const Task *task UNUSED, Cell *cells, uint32_t length)
{
#if HAS_AVX2
    if (avx2_is_usable(task))
        return (uint32_t)(keep_cells_by_eights(cells, cells, cells + length) - cells);
#endif
    return (uint32_t)(keep_cells(cells, cells, cells + length) - cells);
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

/* Each of these two picks a cell. If that has nowhere to go, it leaves, and they return NO_CELL. */
static inline Cell pick_newest(Active *active, const Explorer *explorer)
{
    Cell cell = active->cells[active->length - 1];
    if (explorer->around[cell])
        return cell;
    active->length--;
    return NO_CELL;
}

static inline Cell pick_any(Active *active, Explorer *explorer, uint64_t draw)
{
    Cell *place = active->cells + random_high(draw, active->length);
    while (RARELY(*place == NO_CELL))
        place = active->cells + random_high(explorer_draw(explorer), active->length);
    if (explorer->around[*place])
        return *place;
    *place = NO_CELL;
    active->holes++;
    return NO_CELL;
}

SPECIALIZED void carve(const Carving *carving, Explorer explorer, Active active, bool four_way)
{
    /* As random_low(draw, 100) < bias, with no multiplication for the coin toss to wait for. */
    uint64_t newest_below = (((uint64_t)carving->options[BIAS] << 32) + 99) / 100;
    explorer_visit(&explorer, active.cells[0], four_way);
    for (uint32_t left = carving->grid->count - 1; left > 0;) {
        uint64_t draw = explorer_draw(&explorer);
        Cell cell = (uint32_t)draw < newest_below ? pick_newest(&active, &explorer)
                                                  : pick_any(&active, &explorer, draw);
        if (cell == NO_CELL) {
            tidy(carving->task, &active);
            continue;
        }
        active.cells[active.length++] =
            explorer_advance(&explorer, cell, explorer_draw(&explorer), four_way);
        if (task_interrupted(carving->task, --left))
            return;
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    Explorer explorer;
    Cell first = grid_random_cell(carving->grid, &carving->random, NO_CELL);
    Active active = {task_alloc(task, carving->grid->count, sizeof(Cell)), 1, 0};
    if (!active.cells || !explorer_create(carving, &explorer))
        return false;
    active.cells[0] = first;
    if (grid_is_four_way(carving->grid))
        carve(carving, explorer, active, true);
    else
        carve(carving, explorer, active, false);
    task_free(task, active.cells);
    explorer_free(task, &explorer);
    return task_ok(task);
}

const Generator generator_growing_tree = {
    .name = "growing-tree",
    .summary = "Anything from short branches (bias=0) to winding corridors (bias=100).",
    .carve = generate,
    .options = {[BIAS] = {"bias", OPTION_PERCENT, 50,
                          "For growing-tree: the percent of picks that take the newest cell."}},
};
