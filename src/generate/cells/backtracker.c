/*
 * The recursive backtracker, a depth-first search: carve into a random unvisited neighbour, and
 * back up when there is none.
 *
 * Recursion would overflow on a large maze, so the stack is an array. It holds only the cells that
 * still had a choice when they were left.
 */
#include "generate/cells/visited_set.h"

SPECIALIZED void carve(const Carving *carving, VisitedSet set, Cell *top, bool four_way)
{
    Cell cell = grid_first(carving->grid);
    visited_visit(&set, cell, four_way);
    while (visited_has_more(&set, carving->task)) {
        uint64_t draw = visited_draw(&set);
        while (!set.unvisited[cell])
            cell = *--top;
        unsigned choices = set.unvisited[cell];
        Cell next = visited_advance(&set, cell, draw, four_way);
        /* Push the cell only if it has another unvisited neighbour, and without a branch. */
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
    .summary = HELP("Long, winding corridors with few dead ends, and a long solution."),
    .carve = generate,
};
