/*
 * A depth-first walk that needs no stack, as each visited cell's mark holds the way back from it.
 */
#include "analyze/effort.h"

/* A mark's low three bits are that direction. STUCK is a direction that no cell has. */
enum { BACK = 7, VISITED = 8, GOAL = 16, STUCK = MAX_DIRECTIONS };

/* Of several goals, the walker heads for the one that looks nearest from the start. */
static Point choose_target(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    Point start = grid_point(grid, maze->start);
    Point target = grid_point(grid, maze->goals[0]);
    for (uint32_t i = 1; i < maze->goal_count; i++) {
        Point goal = grid_point(grid, maze->goals[i]);
        if (grid_distance_squared(grid, start, goal) < grid_distance_squared(grid, start, target))
            target = goal;
    }
    return target;
}

static unsigned most_promising(const Grid *grid, const uint8_t *marks, Cell cell, Point target)
{
    unsigned choices = 0;
    FOR_EACH_DIRECTION (direction, grid->open[cell])
        choices |= (unsigned)!(marks[grid_neighbor(grid, cell, direction)] & VISITED) << direction;
    if (bits_count(choices) <= 1)
        return choices ? bits_first(choices) : STUCK;

    unsigned best = STUCK;
    uint64_t least = UINT64_MAX;
    FOR_EACH_DIRECTION (direction, choices) {
        Point next = grid_point(grid, grid_neighbor(grid, cell, direction));
        uint64_t distance = grid_distance_squared(grid, next, target);
        if (distance < least) {
            least = distance;
            best = direction;
        }
    }
    return best;
}

static uint64_t walk(Task *task, const Maze *maze, uint8_t *marks)
{
    const Grid *grid = &maze->grid;
    Point target = choose_target(maze);
    Cell cell = maze->start;
    marks[cell] |= VISITED;
    uint64_t steps = 0;
    for (; !(marks[cell] & GOAL); steps++) {
        unsigned direction = most_promising(grid, marks, cell, target);
        if ((direction == STUCK && cell == maze->start) || task_interrupted(task, (size_t)steps))
            return NO_EFFORT;
        if (direction == STUCK) {
            cell = grid_neighbor(grid, cell, marks[cell] & BACK);
        } else {
            unsigned back = grid_back(grid, cell, direction);
            cell = grid_neighbor(grid, cell, direction);
            marks[cell] |= (uint8_t)(VISITED | back);
        }
    }
    return steps;
}

bool effort_measure(Task *task, const Maze *maze, uint64_t *effort)
{
    uint8_t *marks = task_zalloc(task, maze->grid.size, 1);
    if (!marks)
        return false;
    for (uint32_t i = 0; i < maze->goal_count; i++)
        marks[maze->goals[i]] = GOAL;
    *effort = walk(task, maze, marks);
    task_free(task, marks);
    return task_ok(task);
}
