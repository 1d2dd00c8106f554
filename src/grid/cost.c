#include "grid/cost.h"

#include <math.h>
#include <stdlib.h>

GoalBox cost_goal_box(const Maze *maze)
{
    GoalBox box = {{INT32_MAX, INT32_MAX}, {0, 0}};
    for (uint32_t i = 0; i < maze->goal_count; i++) {
        Point goal = grid_point(&maze->grid, maze->goals[i]);
        box.least = (Point){MIN(box.least.x, goal.x), MIN(box.least.y, goal.y)};
        box.most = (Point){MAX(box.most.x, goal.x), MAX(box.most.y, goal.y)};
    }
    return box;
}

Cost cost_lower_bound(const Grid *grid, Cell cell, const GoalBox *goals)
{
    Point at = grid_point(grid, cell);
    uint64_t across = (uint64_t)abs(at.x - CLAMP(at.x, goals->least.x, goals->most.x));
    uint64_t down = (uint64_t)abs(at.y - CLAMP(at.y, goals->least.y, goals->most.y));
    if (grid->row_starts) /* x means something else in each ring */
        return down * COST_OF_A_STEP;
    if (grid_is_four_way(grid))
        return (across + down) * COST_OF_A_STEP;
    uint64_t diagonals = MIN(across, down);
    return (MAX(across, down) - diagonals) * COST_OF_A_STEP +
           diagonals * cost_of_move(grid, SOUTHEAST);
}

void fare_add(Fare *fare, const Grid *grid, unsigned direction)
{
    if (cost_of_move(grid, direction) == COST_OF_A_STEP)
        fare->plain++;
    else
        fare->dear++;
}

double fare_total(Fare fare)
{
    return (double)fare.plain + (double)fare.dear * M_SQRT2;
}

static unsigned passage_between(const Grid *grid, Cell from, Cell to)
{
    unsigned passages = grid->open[from];
    while (grid_neighbor(grid, from, bits_first(passages)) != to)
        passages &= passages - 1;
    return bits_first(passages);
}

double cost_of_path(const Grid *grid, Path path)
{
    if (!cost_varies(grid))
        return path.length - 1;
    Fare fare = {0};
    for (uint32_t i = 1; i < path.length; i++)
        fare_add(&fare, grid, passage_between(grid, path.cells[i - 1], path.cells[i]));
    return fare_total(fare);
}
