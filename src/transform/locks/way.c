#include "transform/locks/way.h"

static void follow(const Way *way, Cell cell)
{
    const Grid *grid = way->from_goal.grid;
    const uint32_t *left = way->from_goal.distance;
    for (uint32_t index = 0; index < way->count; index++) {
        Cell next = way->cells[index] = cell;
        FOR_EACH_DIRECTION (direction, grid->open[cell])
            if (next == cell && left[grid_neighbor(grid, cell, direction)] < left[cell])
                next = grid_neighbor(grid, cell, direction);
        cell = next;
    }
}

/* A breadth-first search from all the way's cells at once. */
static bool anchor(Task *task, Way *way)
{
    const Grid *grid = way->from_goal.grid;
    uint32_t *anchors = way->anchors, queued = 0;
    Cell *queue = way->from_goal.order;
    memset(anchors, UINT8_MAX, grid->size * sizeof *anchors);
    for (; queued < way->count; queued++) {
        queue[queued] = way->cells[queued];
        anchors[queue[queued]] = queued;
    }
    for (uint32_t i = 0; i < queued && !task_interrupted(task, i); i++) {
        FOR_EACH_DIRECTION (direction, grid->open[queue[i]]) {
            Cell next = grid_neighbor(grid, queue[i], direction);
            if (anchors[next] == UNREACHED) {
                anchors[next] = anchors[queue[i]];
                queue[queued++] = next;
            }
        }
    }
    way->order = queue;
    return task_ok(task);
}

bool way_find(Task *task, const Grid *grid, Cell start, Cell goal, Way *way)
{
    *way = (Way){0};
    if (!flood_create(task, grid, grid->open, &way->from_start) ||
        !flood_create(task, grid, grid->open, &way->from_goal) ||
        !flood_from(&way->from_start, start) || !flood_from(&way->from_goal, goal))
        return false;
    if (way->from_goal.distance[start] == UNREACHED)
        return true;
    way->count = way->from_goal.distance[start] + 1;
    way->cells = task_alloc(task, way->count, sizeof(Cell));
    way->anchors = task_alloc(task, grid->size, sizeof(uint32_t));
    if (!task_ok(task))
        return false;
    follow(way, start);
    return anchor(task, way);
}

void way_free(Way *way)
{
    task_free(way->from_start.task, way->cells);
    task_free(way->from_start.task, way->anchors);
    flood_free(&way->from_start);
    flood_free(&way->from_goal);
}

bool may_hold_key(const Maze *maze, Cell cell)
{
    const Grid *grid = &maze->grid;
    int32_t reach = ((int32_t)maze->door_width - 1) / 2;
    for (int32_t y = -reach; reach > 0 && y <= reach; y++) {
        Point at = grid_point(grid, cell);
        for (int32_t x = -reach; x <= reach; x++)
            if (!grid_is_inside(grid, (Point){at.x + x, at.y + y}))
                return false;
    }
    return !is_crossing(grid, cell);
}
