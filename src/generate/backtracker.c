/* Depth-first search: carve into a random unvisited neighbour, and back up when there is none. */
#include "generate/carver.h"

SPECIALIZED void carve(const Carving *carving, uint8_t *around, Cell *stack, bool four_way)
{
    Carver carver = carver_of(carving);
    Cell cell = grid_first(carving->grid);
    size_t depth = 0;
    unvisited_remove(&carver, around, cell, four_way);
    for (uint32_t left = carver.grid.count - 1; left > 0; left--) {
        while (!around[cell])
            cell = stack[--depth];
        /* A cell that is about to use its last choice is not worth coming back to. */
        unsigned choices = around[cell];
        stack[depth] = cell;
        depth += (choices & (choices - 1)) != 0;
        cell = carver_advance(&carver, around, cell, four_way);
        if (task_interrupted(carving->task, left))
            return;
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    Unvisited unvisited;
    Cell *stack = task_alloc(task, carving->grid->count, sizeof(Cell));
    if (!stack || !unvisited_create(task, carving->grid, &unvisited))
        return false;
    if (grid_is_four_way(carving->grid))
        carve(carving, unvisited.around, stack, true);
    else
        carve(carving, unvisited.around, stack, false);
    task_free(task, stack);
    task_free(task, unvisited.memory);
    return task_ok(task);
}

const Generator generator_backtracker = {
    .name = "backtracker",
    .alias = "dfs",
    .summary = "Long, winding corridors with few dead ends, and a long solution.",
    .carve = generate,
};
