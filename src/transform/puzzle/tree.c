#include "transform/puzzle/tree.h"

#include "grid/crossings.h"
#include "grid/flood.h"

/* Puts the way back from `last` to `first` on the solution, or takes it off. */
static void toggle_route(const Tree *tree, Cell first, Cell last)
{
    for (Cell cell = last; cell != first;) {
        unsigned direction = bits_first(tree->back[cell]);
        Cell parent = grid_neighbor(tree->grid, cell, direction);
        tree->route[cell] ^= BIT(direction);
        tree->route[parent] ^= BIT(grid_back(tree->grid, cell, direction));
        cell = parent;
    }
}

bool tree_create(Task *task, const Grid *grid, Cell start, Cell goal, Tree *tree)
{
    Flood flood;
    *tree = (Tree){grid, task_zalloc(task, grid->size, 1), task_zalloc(task, grid->size, 1)};
    if (!task_ok(task) || !flood_create(task, grid, grid->open, &flood) ||
        !flood_from(&flood, start))
        return false;
    for (uint32_t i = 1; i < flood.reached; i++) {
        Cell cell = flood.order[i];
        FOR_EACH_DIRECTION (direction, grid->open[cell])
            if (flood.distance[grid_neighbor(grid, cell, direction)] < flood.distance[cell])
                tree->back[cell] = BIT(direction);
    }
    flood_free(&flood);
    toggle_route(tree, start, goal);
    return true;
}

void tree_free(Task *task, Tree *tree)
{
    task_free(task, tree->back);
    task_free(task, tree->route);
}

/* A cell's way back: `length` cells of its branch, and then the one on the solution. */
typedef struct {
    Cell cells[LONGEST_CLIMB + 1];
    uint32_t length;
} Climb;

static bool climb_from(const Tree *tree, Cell cell, Climb *climb)
{
    uint32_t length = 0;
    for (; !tree->route[cell] && length < LONGEST_CLIMB; cell = tree_parent(tree, cell))
        climb->cells[length++] = cell;
    climb->cells[length] = cell;
    climb->length = length;
    return tree->route[cell];
}

/*
 * Lists the solution from `last` back to just after `first`. Returns 0 if it does not come there
 * soon, or if it takes stairs: a solution that goes up and down must keep doing so.
 */
static uint32_t list_bypassed(const Tree *tree, Cell first, Cell last, Cell cells[LONGEST_BYPASS])
{
    unsigned flat = (1U << tree->grid->shape->direction_count) - 1;
    uint32_t count = 0;
    for (Cell cell = last; cell != first; cell = tree_parent(tree, cell)) {
        if (count == LONGEST_BYPASS || !(tree->back[cell] & flat))
            return 0;
        cells[count++] = cell;
    }
    return count;
}

/* Lists the passages that could close, each by the cell that it leads back from. */
static uint32_t list_cuts(const Tree *tree, Swap *swap, Cell cuts[LONGEST_CLIMB])
{
    Climb own, other;
    if (!climb_from(tree, grid_neighbor(tree->grid, swap->cell, swap->direction), &other))
        return 0;
    swap->first = swap->last = other.cells[other.length];
    /* A cell deep in a long branch is fetched out of it, which brings that part within reach. */
    if (!climb_from(tree, swap->cell, &own)) {
        swap->reroutes = false;
        cuts[0] = swap->cell;
        return 1;
    }
    swap->last = own.cells[own.length];
    if (swap->reroutes)
        return list_bypassed(tree, swap->first, swap->last, cuts);
    /* What the two ways back share is no part of the loop. */
    while (own.length && other.length && own.cells[own.length - 1] == other.cells[--other.length])
        own.length--;
    memcpy(cuts, own.cells, own.length * sizeof *cuts);
    return own.length;
}

bool tree_draw_swap(const Tree *tree, Cell cell, bool reroutes, Random *random, Swap *swap)
{
    _Static_assert(LONGEST_BYPASS <= LONGEST_CLIMB, "either list must fit in `cuts`");
    const Grid *grid = tree->grid;
    uint64_t draw = random_next(random);
    unsigned walls = grid->exits[cell] ^ grid->open[cell];
    if (!walls)
        return false;
    *swap =
        (Swap){cell, bits_nth(walls, random_high(draw, bits_count(walls))), .reroutes = reroutes};
    Cell cuts[LONGEST_CLIMB];
    uint32_t count = list_cuts(tree, swap, cuts);
    if (!count)
        return false;
    swap->cut = cuts[random_low(draw, count)];
    return !crossings_need(grid, swap->cut, bits_first(tree->back[swap->cut]));
}

Swap tree_swap(const Tree *tree, Swap swap)
{
    const Grid *grid = tree->grid;
    Swap undo = swap;
    undo.cell = swap.cut;
    undo.direction = bits_first(tree->back[swap.cut]);
    undo.cut = swap.cell;
    if (swap.reroutes)
        toggle_route(tree, swap.first, swap.last);
    grid_link(grid, swap.cell, swap.direction);
    grid_unlink(grid, undo.cell, undo.direction);
    /* The cells up to the cut now reach the start the other way, through the new passage. */
    Cell cell = swap.cell;
    unsigned back = swap.direction;
    while (cell != swap.cut) {
        unsigned before = bits_first(tree->back[cell]);
        tree->back[cell] = BIT(back);
        back = grid_back(grid, cell, before);
        cell = grid_neighbor(grid, cell, before);
    }
    tree->back[cell] = BIT(back);
    if (swap.reroutes)
        toggle_route(tree, swap.first, swap.last);
    return undo;
}

size_t tree_affected(const Tree *tree, Swap swap, Cell cells[MOST_AFFECTED])
{
    size_t count = 0;
    for (Cell cell = swap.last; cell != swap.first;
         cell = swap.reroutes ? tree_parent(tree, cell) : swap.first)
        cells[count++] = cell;
    cells[count++] = swap.first;
    return count;
}
