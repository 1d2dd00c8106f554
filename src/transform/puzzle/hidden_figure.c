/*
 * The maze is made afresh, from its solution outwards:
 *
 *   join_pieces     joins the figure's pieces and the two ends by thin runs
 *   lay_first_path  opens one way from end to end within the figure
 *   fill_figure     bends that until it has filled the figure
 *   carve_the_rest  makes branches of all the other cells
 *
 * That leaves gaps in the figure and a ragged edge, which annealing then mends.
 */
#include "transform/puzzle/hidden_figure.h"

#include "base/disjoint_sets.h"
#include "transform/puzzle/fill_figure.h"

/* The percentage of a figure that a solution should fill. */
#define WELL_FILLED 85

/* The percentage of the maze below which a figure is lost among the runs that lead to it. */
#define LEAST_FIGURE 2

typedef struct {
    const Grid *grid;
    uint8_t *figure;
    Cell *sets;
} Joiner;

static void separate_all(const Joiner *joiner)
{
    for (Cell cell = 0; cell < joiner->grid->size; cell++)
        joiner->sets[cell] = cell;
}

/* False if they are in one set already. */
static bool unite(const Joiner *joiner, Cell a, Cell b)
{
    a = set_root(joiner->sets, a);
    b = set_root(joiner->sets, b);
    joiner->sets[MAX(a, b)] = MIN(a, b);
    return a != b;
}

/* Adds to the figure the way by which the flood came to a cell. */
static void add_run(const Joiner *joiner, const Cell *came_from, Cell cell)
{
    for (; !joiner->figure[cell]; cell = came_from[cell])
        joiner->figure[cell] = 1;
}

/*
 * Floods from all the pieces at once, and makes a run where two meet that are not yet joined. The
 * flood spreads at random, since a straight run would show in the unsolved maze.
 */
static bool join_pieces(Task *task, const Joiner *joiner, Random *random)
{
    const Grid *grid = joiner->grid;
    Cell *frontier = task_alloc(task, grid->size, sizeof(Cell));
    Cell *came_from = task_alloc(task, grid->size, sizeof(Cell));
    if (!task_ok(task))
        return false;
    uint32_t count = 0;
    separate_all(joiner);
    for (Cell cell = 0; cell < grid->size; cell++) {
        came_from[cell] = joiner->figure[cell] ? cell : NO_CELL;
        if (!joiner->figure[cell])
            continue;
        frontier[count++] = cell;
        FOR_EACH_DIRECTION (direction, grid->exits[cell])
            if (joiner->figure[grid_neighbor(grid, cell, direction)])
                unite(joiner, cell, grid_neighbor(grid, cell, direction));
    }
    for (size_t turn = 0; count > 0 && !task_interrupted(task, turn); turn++) {
        Cell *chosen = &frontier[random_below(random, count)], cell = *chosen;
        *chosen = frontier[--count];
        FOR_EACH_DIRECTION (direction, grid->exits[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            bool joins = unite(joiner, cell, next);
            if (came_from[next] == NO_CELL) {
                came_from[next] = cell;
                frontier[count++] = next;
            } else if (joins) {
                add_run(joiner, came_from, cell);
                add_run(joiner, came_from, next);
            }
        }
    }
    task_free(task, frontier);
    task_free(task, came_from);
    return task_ok(task);
}

/* Whether the way to a neighbour in the figure has no two more of the figure's cells beside it. */
static bool is_thin(const Grid *grid, const uint8_t *figure, Cell cell, unsigned direction)
{
    Cell next = grid_neighbor(grid, cell, direction);
    FOR_EACH_DIRECTION (side, grid->exits[cell] & ~(BIT(direction) | BIT(grid->backs[direction])))
        if (figure[grid_neighbor(grid, cell, side)] && figure[grid_neighbor(grid, next, side)])
            return false;
    return figure[next];
}

static void mark_thin_parts(const Grid *grid, uint8_t *figure)
{
    for (Cell cell = 0; cell < grid->size; cell++)
        FOR_EACH_DIRECTION (direction, figure[cell] ? grid->exits[cell] : 0)
            if (is_thin(grid, figure, cell, direction))
                figure[cell] = FIGURE_THIN;
}

/* Opens each of `passages` that lies within the figure and closes no loop. */
static void open_within(const Joiner *joiner, const uint8_t *passages)
{
    const Grid *grid = joiner->grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        FOR_EACH_DIRECTION (direction, joiner->figure[cell] ? passages[cell] : 0) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (joiner->figure[next] && unite(joiner, cell, next))
                grid_link(grid, cell, direction);
        }
    }
}

/* Makes a tree of the figure, of carved passages where it can, and keeps only its solution. */
static bool lay_first_path(Task *task, const Joiner *joiner, const Maze *maze)
{
    const Grid *grid = joiner->grid;
    uint8_t *carved = task_alloc(task, grid->size, 1);
    if (!carved)
        return false;
    memcpy(carved, grid->open, grid->size);
    memset(grid->open, 0, grid->size);
    separate_all(joiner);
    open_within(joiner, carved);
    open_within(joiner, grid->exits);
    task_free(task, carved);
    Tree tree;
    if (!tree_create(task, grid, maze->start, maze->goals[0], &tree))
        return false;
    memcpy(grid->open, tree.route, grid->size);
    tree_free(task, &tree);
    return true;
}

/* By backtracking: a filled figure has hardly any dead ends, so the rest should have few too. */
static bool carve_the_rest(Task *task, const Grid *grid, Random *random)
{
    Cell *stack = task_alloc(task, grid->size, sizeof(Cell));
    uint32_t count = 0;
    for (Cell cell = 0; stack && cell < grid->size; cell++)
        if (grid->open[cell])
            stack[count++] = cell;
    for (size_t turn = 0; count > 0 && !task_interrupted(task, turn); turn++) {
        Cell cell = stack[count - 1];
        unsigned choices = 0;
        FOR_EACH_DIRECTION (direction, grid->exits[cell])
            choices |= grid->open[grid_neighbor(grid, cell, direction)] ? 0U : BIT(direction);
        if (choices)
            stack[count++] =
                grid_link(grid, cell, bits_nth(choices, random_below(random, bits_count(choices))));
        else
            count--;
    }
    task_free(task, stack);
    return task_ok(task);
}

bool hidden_figure_lay(Task *task, const Maze *maze, Random *random, uint8_t **joined)
{
    const Grid *grid = &maze->grid;
    Joiner joiner = {grid, task_alloc(task, grid->size, 1),
                     task_alloc(task, grid->size, sizeof(Cell))};
    if (!task_ok(task))
        return false;
    *joined = memcpy(joiner.figure, maze->figure, grid->size);
    joiner.figure[maze->start] = joiner.figure[maze->goals[0]] = 1;
    if (!join_pieces(task, &joiner, random) || !lay_first_path(task, &joiner, maze))
        return false;
    task_free(task, joiner.sets);
    mark_thin_parts(grid, joiner.figure);
    return fill_figure(task, grid, joiner.figure, random) && carve_the_rest(task, grid, random);
}

void hidden_figure_check(Task *task, const uint8_t *figure, const Tree *tree)
{
    uint64_t cells = 0, filled = 0;
    for (Cell cell = 0; cell < tree->grid->size; cell++) {
        cells += figure[cell];
        filled += figure[cell] && tree->route[cell];
    }
    if (100 * filled < WELL_FILLED * cells ||
        100 * cells < LEAST_FIGURE * (uint64_t)tree->grid->size)
        task_warn(task, NOTICE("figure_unclear", .parameter = "reveal"),
                  "The solution shows the figure poorly. Ask for a larger w or h, or use a bolder "
                  "figure with less margin.");
}
