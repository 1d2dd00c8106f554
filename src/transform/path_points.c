#include "transform/path_points.h"

#include <stdio.h>

bool path_points_check(Task *task, const Maze *maze, const char *name, Point point, ErrorCode code)
{
    const Grid *grid = &maze->grid;
    if (grid_contains(grid, point) && maze_may_enter(maze, grid_cell(grid, point)))
        return true;
    char place[96];
    const char *noun = strcmp(name, "via") == 0 ? "via point" : name;
    if (grid->levels > 1 || point.z)
        snprintf(place, sizeof place, "The %s [%d, %d, %d]", noun, point.x, point.y, point.z);
    else
        snprintf(place, sizeof place, "The %s [%d, %d]", noun, point.x, point.y);
    if (!grid_contains(grid, point))
        return task_fail_for(
            task, code, name,
            "%s is outside the grid of %u by %u. A point is [x, y], counted from zero.", place,
            grid->width, grid->height);
    if (!grid_is_inside(grid, point))
        return task_fail_for(task, code, name, "%s is %s.", place,
                             grid_can(grid, GRID_HAS_THIN_WALLS) ? "outside the mask"
                                                                 : "on a wall");
    return task_fail_with(
        task, FACTS(code, .parameter = name, .reason = "point_near_wall", .value = place),
        "%s is within radius=%g tiles of a wall. Move it, or make the radius smaller.", place,
        maze->radius);
}

bool path_points_set_via(Task *task, const Point *points, size_t count, ErrorCode code, Maze *maze)
{
    if (count > MAX_VIA)
        return task_fail_for(task, code, "via", "via has %zu points; the limit is %d.", count,
                             MAX_VIA);
    maze->via = count ? task_alloc(task, count, sizeof(Cell)) : NULL;
    for (maze->via_count = 0; maze->via && maze->via_count < count; points++) {
        if (!path_points_check(task, maze, "via", *points, code))
            return false;
        maze->via[maze->via_count++] = grid_cell(&maze->grid, *points);
    }
    return task_ok(task);
}

static bool check_cells(Task *task, const Maze *maze, const char *name, const Cell *cells,
                        size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!path_points_check(task, maze, name, grid_point(&maze->grid, cells[i]),
                               ERROR_INVALID_ENDPOINT))
            return false;
    return true;
}

bool path_points_check_all(Task *task, const Maze *maze)
{
    return check_cells(task, maze, "start", &maze->start, maze->start != NO_CELL) &&
           check_cells(task, maze, "goal", maze->goals, maze->goal_count) &&
           check_cells(task, maze, "via", maze->via, maze->via_count);
}
