#include "analyze/verdict.h"

/* `from` is a cell that the path has reached legally. */
static Fault judge_move(const Maze *maze, Point from, Point to)
{
    const Grid *grid = &maze->grid;
    if (!grid_contains(grid, to) || !(grid_is_tiles(grid) || grid_is_inside(grid, to)))
        return FAULT_OUT_OF_BOUNDS;
    int direction = grid_direction(grid, from, to);
    if (direction < 0)
        return FAULT_NOT_ADJACENT;
    if (grid->open[grid_cell(grid, from)] & BIT(direction))
        return FAULT_NONE;
    if (!grid_is_tiles(grid) || direction <= NORTH || !grid_is_inside(grid, to))
        return FAULT_WALL;
    return maze->rule.diagonals ? FAULT_CORNER : FAULT_DIAGONAL;
}

Verdict verdict_on(const Maze *maze, const Point *points, size_t count)
{
    Point start = grid_point(&maze->grid, maze->start);
    Verdict verdict = {.steps = count - 1, .from = start, .to = points[0]};
    if (!point_equals(points[0], start)) {
        verdict.fault = FAULT_WRONG_START;
        return verdict;
    }
    size_t diagonals = 0;
    for (size_t step = 1; step < count; step++) {
        verdict.from = points[step - 1];
        verdict.to = points[step];
        verdict.fault = judge_move(maze, verdict.from, verdict.to);
        if (verdict.fault) {
            verdict.fault_step = step;
            return verdict;
        }
        diagonals += verdict.from.x != verdict.to.x && verdict.from.y != verdict.to.y;
    }
    verdict.reached_goal = maze_is_goal(maze, grid_cell(&maze->grid, points[count - 1]));
    verdict.cost = rule_cost(maze->rule, verdict.steps, diagonals);
    return verdict;
}
