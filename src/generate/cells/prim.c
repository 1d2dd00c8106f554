/*
 * Take a random cell from the frontier around the maze, and join it to a random cell within.
 *
 * The work hops about the frontier, so cache misses set its pace. All that it needs of a cell is
 * therefore in one place, and the passages are opened afterwards, in order.
 */
#include "generate/cells/carver.h"

typedef struct {
    uint8_t joins; /* its directions into the maze; not 0 once it has been seen */
    uint8_t way;   /* its exits; once it is in the maze, the direction in which it was joined */
} Spot;

typedef struct {
    Cell *cells;
    uint32_t count;
    Spot *spots;
} Frontier;

static inline void touch(Frontier *frontier, Cell cell, unsigned back)
{
    /* Whether the cell is new is a coin toss, so count it rather than branch on it. */
    unsigned joins = frontier->spots[cell].joins;
    frontier->cells[frontier->count] = cell;
    frontier->count += joins == 0;
    frontier->spots[cell].joins = (uint8_t)(joins | BIT(back));
}

SPECIALIZED void widen(const Carver *carver, Frontier *frontier, Cell cell, bool four_way)
{
    unsigned exits = frontier->spots[cell].way;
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

SPECIALIZED void carve(const Carving *carving, Frontier frontier, Cell first, bool four_way)
{
    Carver carver = carver_of(carving);
    Spot *spots = frontier.spots;
    for (Cell cell = 0; cell < carver.grid.size; cell++)
        spots[cell] = (Spot){0, carver.grid.exits[cell]};
    spots[first].joins = 1;
    widen(&carver, &frontier, first, four_way);
    for (uint32_t left = carver.grid.count - 1; left > 0; left--) {
        uint32_t index = random_below(&carver.random, frontier.count);
        Cell cell = frontier.cells[index];
        frontier.cells[index] = frontier.cells[--frontier.count];
        unsigned direction = carver_pick(spots[cell].joins, random_next(&carver.random), four_way);
        widen(&carver, &frontier, cell, four_way);
        spots[cell].way = (uint8_t)direction;
        if (carver.trace)
            trace_wall(carver.trace, EVENT_OPEN, cell,
                       grid_neighbor(carving->grid, cell, direction));
        if (task_interrupted(carving->task, left))
            return;
    }
    carver.trace = NULL;
    for (Cell cell = 0; cell < carver.grid.size; cell++)
        if (cell != first && spots[cell].joins)
            carver_link(&carver, cell, spots[cell].way, four_way);
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    Frontier frontier = {.cells = task_alloc(task, grid->count, sizeof(Cell))};
    frontier.spots = task_alloc(task, grid->size, sizeof(Spot));
    if (!frontier.cells || !frontier.spots)
        return false;
    Cell first = grid_random_cell(grid, &carving->random, NO_CELL);
    if (grid_is_four_way(grid))
        carve(carving, frontier, first, true);
    else
        carve(carving, frontier, first, false);
    task_free(task, frontier.cells);
    task_free(task, frontier.spots);
    return task_ok(task);
}

const Generator generator_prim = {
    .name = "prim",
    .summary = "Grows outward from one cell: many short dead ends and a direct solution.",
    .carve = generate,
    .entropy_per_corner = 1.55,
};
