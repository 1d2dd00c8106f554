#include "grid/maze.h"

#include <math.h>

const char *const moves_names[] = {"4", "8", NULL};
const char *const corners_names[] = {"squeeze", "cut", "avoid", NULL};
const char *const diagonal_cost_names[] = {"1", "sqrt2", NULL};

Rule rule_override(Rule rule, RuleChoice choice)
{
    if (choice.moves >= 0)
        rule.diagonals = choice.moves;
    if (choice.corners >= 0)
        rule.corners = (Corners)choice.corners;
    if (choice.diagonal_cost >= 0)
        rule.sqrt2 = choice.diagonal_cost;
    return rule;
}

double rule_cost(Rule rule, size_t steps, size_t diagonals)
{
    if (!rule_is_weighted(rule))
        return (double)steps;
    return (double)(steps - diagonals) + (double)diagonals * M_SQRT2;
}

bool maze_set_goal(Task *task, Maze *maze, Cell goal)
{
    maze->goals = task_alloc(task, 1, sizeof(Cell));
    if (!maze->goals)
        return false;
    maze->goals[0] = goal;
    maze->goal_count = 1;
    return true;
}

bool maze_is_goal(const Maze *maze, Cell cell)
{
    for (uint32_t i = 0; i < maze->goal_count; i++)
        if (maze->goals[i] == cell)
            return true;
    return false;
}

size_t path_diagonals(const Maze *maze, Path path)
{
    size_t count = 0;
    for (uint32_t i = 1; maze->rule.diagonals && i < path.length; i++) {
        Point from = grid_point(&maze->grid, path.cells[i - 1]);
        Point to = grid_point(&maze->grid, path.cells[i]);
        count += from.x != to.x && from.y != to.y;
    }
    return count;
}
