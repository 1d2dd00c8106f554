/* Depth-first search: carve into a random unvisited neighbour, and back up when there is none. */
#include "generate/cells/visited_set.h"

SPECIALIZED void carve(const Carving *carving, VisitedSet set, Cell *top, bool four_way)
{
    Cell cell = grid_first(carving->grid);
    visited_visit(&set, cell, four_way);
    while (visited_goes_on(&set, carving->task)) {
        uint64_t draw = visited_draw(&set);
        while (!set.around[cell])
            cell = *--top;
        unsigned choices = set.around[cell];
        Cell next = visited_advance(&set, cell, draw, four_way);
        /* A cell that has used its last choice is not worth coming back to. */
        *top = cell;
        top += (choices & (choices - 1)) != 0;
        cell = next;
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    VisitedSet set;
    Cell *stack = task_alloc(task, carving->grid->count, sizeof(Cell));
    if (!stack || !visited_create(carving, &set))
        return false;
    if (grid_is_four_way(carving->grid))
        carve(carving, set, stack, true);
    else
        carve(carving, set, stack, false);
    task_free(task, stack);
    return visited_finish(carving, &set);
}

const Generator generator_backtracker = {
    .name = "backtracker",
    .alias = "dfs",
    .summary = "Long, winding corridors with few dead ends, and a long solution.",
    .carve = generate,
};
