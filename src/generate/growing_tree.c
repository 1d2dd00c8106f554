/*
 * Keep a list of active cells. Pick the newest or a random one, and carve on from it; a cell with
 * nowhere to go leaves the list. It leaves a hole, since filling the hole with another cell would
 * lose track of which is newest. The holes are squeezed out now and then.
 */
#include "generate/carver.h"

enum { BIAS };

typedef struct {
    Cell *cells;
    uint32_t length, holes;
} Active;

static uint32_t squeeze(Cell *cells, uint32_t length)
{
    uint32_t kept = 0;
#pragma GCC unroll 4
    for (uint32_t i = 0; i < length; i++) {
        cells[kept] = cells[i];
        kept += cells[i] != NO_CELL;
    }
    return kept;
}

static inline void retire(Active *active, uint32_t index)
{
    active->cells[index] = NO_CELL;
    active->holes++;
    /* A cell with somewhere to go is always left, so the list cannot run out. */
    while (active->cells[active->length - 1] == NO_CELL) {
        active->length--;
        active->holes--;
    }
    if (active->holes > active->length / 8) {
        active->length = squeeze(active->cells, active->length);
        active->holes = 0;
    }
}

static inline uint32_t choose(const Active *active, Random *random, unsigned bias)
{
    uint64_t draw = random_next(random);
    if (random_low(draw, 100) < bias)
        return active->length - 1;
    uint32_t index = random_high(draw, active->length);
    while (active->cells[index] == NO_CELL)
        index = random_below(random, active->length);
    return index;
}

SPECIALIZED void carve(const Carving *carving, uint8_t *around, Active active, bool four_way)
{
    Carver carver = carver_of(carving);
    unsigned bias = carving->options[BIAS];
    unvisited_remove(&carver, around, active.cells[0], four_way);
    for (uint32_t left = carver.grid.count - 1; left > 0;) {
        uint32_t index = choose(&active, &carver.random, bias);
        Cell cell = active.cells[index];
        if (!around[cell]) {
            retire(&active, index);
            continue;
        }
        active.cells[active.length++] = carver_advance(&carver, around, cell, four_way);
        if (task_interrupted(carving->task, --left))
            return;
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    Unvisited unvisited;
    Active active = {task_alloc(task, carving->grid->count, sizeof(Cell)), 1, 0};
    if (!active.cells || !unvisited_create(task, carving->grid, &unvisited))
        return false;
    active.cells[0] = grid_random_cell(carving->grid, &carving->random, NO_CELL);
    if (grid_is_four_way(carving->grid))
        carve(carving, unvisited.around, active, true);
    else
        carve(carving, unvisited.around, active, false);
    task_free(task, active.cells);
    task_free(task, unvisited.memory);
    return task_ok(task);
}

const Generator generator_growing_tree = {
    .name = "growing-tree",
    .summary = "Anything from short branches (bias=0) to winding corridors (bias=100).",
    .carve = generate,
    .options = {[BIAS] = {"bias", OPTION_PERCENT, 50,
                          "For growing-tree: the percent of picks that take the newest cell."}},
};
