/* Take a random cell from the frontier around the maze, and join it to a random cell within. */
#include "generate/carver.h"

typedef struct {
    Cell *cells;
    uint32_t count;
    uint8_t *joins; /* for each cell, its directions into the maze; not 0 once it has been seen */
} Frontier;

static inline void touch(Frontier *frontier, Cell cell, unsigned back)
{
    /* Whether the cell is new is a coin toss, so count it rather than branch on it. */
    frontier->cells[frontier->count] = cell;
    frontier->count += frontier->joins[cell] == 0;
    frontier->joins[cell] |= BIT(back);
}

SPECIALIZED void widen(const Carver *carver, Frontier *frontier, Cell cell, bool four_way)
{
    unsigned exits = carver->grid.exits[cell];
    if (four_way && exits == 15) {
        touch(frontier, cell + carver->grid.width, NORTH);
        touch(frontier, cell - 1, EAST);
        touch(frontier, cell + 1, WEST);
        touch(frontier, cell - carver->grid.width, SOUTH);
        return;
    }
    FOR_EACH_DIRECTION (direction, exits)
        touch(frontier, carver_neighbor(carver, cell, direction, four_way),
              carver_back(carver, cell, direction, four_way));
}

SPECIALIZED void carve(const Carving *carving, Frontier frontier, Cell cell, bool four_way)
{
    Carver carver = carver_of(carving);
    frontier.joins[cell] = 1;
    for (uint32_t left = carver.grid.count - 1; left > 0; left--) {
        widen(&carver, &frontier, cell, four_way);
        uint32_t index = random_below(&carver.random, frontier.count);
        cell = frontier.cells[index];
        frontier.cells[index] = frontier.cells[--frontier.count];
        carver_link(&carver, cell, carver_pick(&carver, frontier.joins[cell], four_way), four_way);
        if (task_interrupted(carving->task, left))
            return;
    }
}

bool carve_prim(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    Frontier frontier = {.cells = task_alloc(task, grid->count, sizeof(Cell))};
    frontier.joins = task_zalloc(task, grid->size, 1);
    if (!frontier.cells || !frontier.joins)
        return false;
    Cell first = carver_random_cell(grid, &carving->random, NO_CELL);
    if (grid_is_four_way(grid))
        carve(carving, frontier, first, true);
    else
        carve(carving, frontier, first, false);
    task_free(task, frontier.cells);
    task_free(task, frontier.joins);
    return task_ok(task);
}
