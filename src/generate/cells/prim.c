/*
 * Prim's algorithm in its simple form, without weights: take a random cell from the frontier around
 * the maze, join it to a random neighbour that is in the maze, and add its other neighbours to the
 * frontier.
 *
 * The work hops about the frontier, so cache misses set its pace. All that it needs of a cell is
 * therefore kept in two adjacent bytes, and the passages are opened in the grid afterwards, in
 * order.
 */
#include "generate/cells/carver.h"

typedef struct {
    uint8_t into_maze; /* the directions of its neighbours in the maze; 0 until it has one */
    uint8_t way;       /* its exits; once it is in the maze, the direction it was joined in */
} CellState;

typedef struct {
    Cell *cells;
    uint32_t count;
    CellState *states;
} Frontier;

static inline void add_to_frontier(Frontier *frontier, Cell cell, unsigned back)
{
    /* Whether the cell is new is a coin toss, so count it rather than branch on it. */
    unsigned into_maze = frontier->states[cell].into_maze;
    frontier->cells[frontier->count] = cell;
    frontier->count += into_maze == 0;
    frontier->states[cell].into_maze = (uint8_t)(into_maze | BIT(back));
}

SPECIALIZED void add_neighbors(const Carver *carver, Frontier *frontier, Cell cell, bool four_way)
{
    unsigned exits = frontier->states[cell].way;
    if (four_way && exits == 15) {
        add_to_frontier(frontier, cell + carver->grid.width, NORTH);
        add_to_frontier(frontier, cell - 1, EAST);
        add_to_frontier(frontier, cell + 1, WEST);
        add_to_frontier(frontier, cell - carver->grid.width, SOUTH);
        return;
    }
    FOR_EACH_DIRECTION (direction, exits)
        add_to_frontier(frontier, carver_neighbor(carver, cell, direction, four_way),
                        carver_back(carver, cell, direction, four_way));
}

SPECIALIZED void carve(const Carving *carving, Frontier frontier, Cell first, bool four_way)
{
    Carver carver = carver_of(carving);
    CellState *states = frontier.states;
    for (Cell cell = 0; cell < carver.grid.size; cell++)
        states[cell] = (CellState){0, carver.grid.exits[cell]};
    states[first].into_maze = 1;
    add_neighbors(&carver, &frontier, first, four_way);
    for (uint32_t left = carver.grid.count - 1; left > 0; left--) {
        uint32_t index = random_below(&carver.random, frontier.count);
        Cell cell = frontier.cells[index];
        frontier.cells[index] = frontier.cells[--frontier.count];
        unsigned direction =
            carver_pick(states[cell].into_maze, random_next(&carver.random), four_way);
        add_neighbors(&carver, &frontier, cell, four_way);
        states[cell].way = (uint8_t)direction;
        if (carver.trace)
            trace_wall(carver.trace, EVENT_OPEN, cell,
                       grid_neighbor(carving->grid, cell, direction));
        if (task_interrupted(carving->task, left))
            return;
    }
    carver.trace = NULL;
    for (Cell cell = 0; cell < carver.grid.size; cell++)
        if (cell != first && states[cell].into_maze)
            carver_link(&carver, cell, states[cell].way, four_way);
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    Frontier frontier = {.cells = task_alloc(task, grid->count, sizeof(Cell))};
    frontier.states = task_alloc(task, grid->size, sizeof(CellState));
    if (!frontier.cells || !frontier.states)
        return false;
    Cell first = grid_random_cell(grid, &carving->random, NO_CELL);
    if (grid_is_four_way(grid))
        carve(carving, frontier, first, true);
    else
        carve(carving, frontier, first, false);
    task_free(task, frontier.cells);
    task_free(task, frontier.states);
    return task_ok(task);
}

const Generator generator_prim = {
    .name = "prim",
    .summary = HELP("Grows outward from one cell: many short dead ends and a direct solution."),
    .carve = generate,
    .entropy_per_corner = 1.55,
};
