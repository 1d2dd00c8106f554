/* Depth-first search: carve into a random unvisited neighbour, and back up when there is none. */
#include "generate/cells/visited_set.h"

SPECIALIZED void carve(const Carving *carving, Explorer explorer, Cell *top, bool four_way)
{
    Cell cell = grid_first(carving->grid);
    explorer_visit(&explorer, cell, four_way);
    while (explorer_goes_on(&explorer, carving->task)) {
        uint64_t draw = explorer_draw(&explorer);
        while (!explorer.around[cell])
            cell = *--top;
        unsigned choices = explorer.around[cell];
        Cell next = explorer_advance(&explorer, cell, draw, four_way);
        /* A cell that has used its last choice is not worth coming back to. */
        *top = cell;
        top += (choices & (choices - 1)) != 0;
        cell = next;
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    Explorer explorer;
    Cell *stack = task_alloc(task, carving->grid->count, sizeof(Cell));
    if (!stack || !explorer_create(carving, &explorer))
        return false;
    if (grid_is_four_way(carving->grid))
        carve(carving, explorer, stack, true);
    else
        carve(carving, explorer, stack, false);
    task_free(task, stack);
    return explorer_finish(carving, &explorer);
}

const Generator generator_backtracker = {
    .name = "backtracker",
    .alias = "dfs",
    .summary = "Long, winding corridors with few dead ends, and a long solution.",
    .carve = generate,
};
