#include "grid/cost.h"

#include <math.h>
#include <stdlib.h>

GoalBox cost_goal_box(const Maze *maze)
{
    GoalBox box = {{INT32_MAX, INT32_MAX, INT32_MAX}, {0, 0, 0}};
    for (uint32_t i = 0; i < maze->goal_count; i++) {
        Point goal = grid_point(&maze->grid, maze->goals[i]);
        box.least =
            (Point){MIN(box.least.x, goal.x), MIN(box.least.y, goal.y), MIN(box.least.z, goal.z)};
        box.most =
            (Point){MAX(box.most.x, goal.x), MAX(box.most.y, goal.y), MAX(box.most.z, goal.z)};
    }
    return box;
}

/* The steps along one axis to the range from `least` to `most`. `lap` is 0 unless the axis wraps.
 */
static uint64_t steps_to(int32_t at, int32_t least, int32_t most, uint32_t lap)
{
    uint32_t direct = (uint32_t)abs(at - CLAMP(at, least, most));
    return lap && direct ? MIN(direct, lap - direct - (uint32_t)(most - least)) : direct;
}

Cost cost_lower_bound(const Grid *grid, Cell cell, const GoalBox *goals)
{
    Point at = grid_point(grid, cell), least = goals->least, most = goals->most;
    uint64_t across = steps_to(at.x, least.x, most.x, grid->wrap & WRAP_X ? grid->width : 0);
    uint64_t down = steps_to(at.y, least.y, most.y, grid->wrap & WRAP_Y ? grid->height : 0);
    uint64_t stairs = steps_to(at.z, least.z, most.z, 0);
    if (grid->row_starts) /* x means something else in each ring */
        return down * COST_OF_A_STEP;
    if (grid->crossings) /* a tunnel covers two cells in one step */
        return ((across + 1) / 2 + (down + 1) / 2 + stairs) * COST_OF_A_STEP;
    if (MIN(grid->direction_count, grid->shape->direction_count) == 4)
        return (across + down + stairs) * COST_OF_A_STEP;
    uint64_t diagonals = MIN(across, down);
    return (MAX(across, down) - diagonals + stairs) * COST_OF_A_STEP +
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
