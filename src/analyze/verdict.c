#include "analyze/verdict.h"

#include "grid/cost.h"

/* `from` is a cell that the path has reached legally. A legal move's cost is added to the sum. */
static Fault judge_move(const Maze *maze, Point from, Point to, CostSum *sum)
{
    const Grid *grid = &maze->grid;
    bool masked_out = grid_can(grid, GRID_HAS_THIN_WALLS) && !grid_is_inside(grid, to);
    if (!grid_contains(grid, to) || masked_out)
        return FAULT_OUT_OF_BOUNDS;
    int direction = grid_direction(grid, from, to);
    if (direction < 0)
        return FAULT_NOT_ADJACENT;
    if (grid->open[grid_cell(grid, from)] & BIT(direction)) {
        cost_sum_add(sum, maze, grid_cell(grid, from), (unsigned)direction);
        return FAULT_NONE;
    }
    if (!grid_can(grid, GRID_TAKES_RULE) || direction <= NORTH ||
        !maze_may_enter(maze, grid_cell(grid, to)))
        return FAULT_WALL;
    return grid->rule.diagonals ? FAULT_CORNER : FAULT_DIAGONAL;
}

Verdict verdict_on(const Maze *maze, const Point *points, size_t count)
{
    Point start = grid_point(&maze->grid, maze->start);
    Verdict verdict = {
        .steps = count - 1, .from = start, .to = points[0], .has_levels = maze->grid.levels > 1};
    if (!point_equals(points[0], start)) {
        verdict.fault = FAULT_WRONG_START;
        return verdict;
    }
    CostSum sum = {0};
    unsigned keys = maze_keys_at(maze, maze->start);
    uint32_t passed = maze_via_passed(maze, 0, maze->start);
    for (size_t step = 1; step < count; step++) {
        verdict.from = points[step - 1];
        verdict.to = points[step];
        verdict.fault = judge_move(maze, verdict.from, verdict.to, &sum);
        if (!verdict.fault) {
            Cell cell = grid_cell(&maze->grid, verdict.to);
            verdict.fault = maze_keys_for(maze, cell) & ~keys ? FAULT_LOCKED : FAULT_NONE;
            keys |= maze_keys_at(maze, cell);
            passed = maze_via_passed(maze, passed, cell);
        }
        if (verdict.fault) {
            verdict.fault_step = step;
            return verdict;
        }
    }
    verdict.via_missed = maze->via_count - passed;
    verdict.reached_goal =
        !verdict.via_missed && maze_is_goal(maze, grid_cell(&maze->grid, points[count - 1]));
    verdict.cost = cost_sum_total(sum);
    return verdict;
}
