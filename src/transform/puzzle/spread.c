/*
 * A trap can only begin on the solution, so a part of the maze that is far from it is wasted.
 * Annealing would reach such a part a few cells at a time, and so never in a large maze. This takes
 * every detour that it finds, and at once looks for more along the detour itself.
 */
#include "transform/puzzle/spread.h"

/* How often each new cell of the solution looks for a detour, and the most steps from it. */
enum { TRIES = 12, REACH = 3 };

typedef struct {
    const Tree *tree;
    Random *random;
    Cell *waiting; /* a stack of the cells that have yet to look */
    uint32_t count;
    uint8_t *is_waiting;
} Spreader;

static void push(Spreader *spreader, Cell cell)
{
    if (!spreader->is_waiting[cell])
        spreader->waiting[spreader->count++] = cell;
    spreader->is_waiting[cell] = true;
}

static void try_detour(Spreader *spreader, Cell cell)
{
    const Tree *tree = spreader->tree;
    for (uint32_t steps = random_below(spreader->random, REACH + 1); steps > 0; steps--) {
        unsigned exits = tree->grid->exits[cell];
        cell = grid_neighbor(tree->grid, cell,
                             bits_nth(exits, random_below(spreader->random, bits_count(exits))));
    }
    Swap swap;
    if (!tree_draw_swap(tree, cell, true, spreader->random, &swap))
        return;
    Cell cells[MOST_AFFECTED];
    size_t before = tree_affected(tree, swap, cells);
    Swap undo = tree_swap(tree, swap);
    size_t count = tree_affected(tree, swap, cells);
    if (count > before)
        for (size_t i = 0; i < count; i++)
            push(spreader, cells[i]);
    else if (swap.reroutes)
        tree_swap(tree, undo);
}

bool spread_solution(Task *task, const Tree *tree, Random *random)
{
    const Grid *grid = tree->grid;
    Spreader spreader = {tree, random, task_alloc(task, grid->count, sizeof(Cell)),
                         .is_waiting = task_zalloc(task, grid->size, 1)};
    if (!task_ok(task))
        return false;
    for (Cell cell = 0; cell < grid->size; cell++)
        if (tree->route[cell])
            push(&spreader, cell);
    for (size_t turn = 0; spreader.count > 0 && !task_interrupted(task, turn); turn++) {
        Cell cell = spreader.waiting[--spreader.count];
        spreader.is_waiting[cell] = false;
        for (int i = 0; i < TRIES && tree->route[cell]; i++)
            try_detour(&spreader, cell);
    }
    task_free(task, spreader.waiting);
    task_free(task, spreader.is_waiting);
    return task_ok(task);
}
