#include "transform/locks/move_branches.h"

#include "transform/locks/way.h"

/* The cells of the way for each lock: one for a branch, one for a door, and one to spare. */
#define LEAST_SHARE 3

static void cut_from_start(const Grid *grid, const uint32_t *distance, Cell cell, Trace *trace)
{
    FOR_EACH_DIRECTION (direction, grid->open[cell])
        if (distance[grid_neighbor(grid, cell, direction)] < distance[cell])
            trace_wall(trace, EVENT_CLOSE, cell, grid_unlink(grid, cell, direction));
}

/* Returns whether a cell behind one of its walls was anchored later, and is now its own. */
static bool take_branch(const Maze *maze, const Way *way, uint32_t index, Trace *trace)
{
    const Grid *grid = &maze->grid;
    Cell cell = way->cells[index];
    FOR_EACH_DIRECTION (wall, grid->exits[cell] & ~grid->open[cell]) {
        Cell next = grid_neighbor(grid, cell, wall);
        if (way->anchors[next] <= index || way->cells[way->anchors[next]] == next ||
            is_in_room(maze, cell) || is_in_room(maze, next))
            continue;
        cut_from_start(grid, way->from_start.distance, next, trace);
        trace_wall(trace, EVENT_OPEN, cell, grid_link(grid, cell, wall));
        way->anchors[next] = index;
        return true;
    }
    return false;
}

bool move_branches(Task *task, const Maze *maze, unsigned wanted, unsigned *moved, Trace *trace)
{
    Way way;
    *moved = 0;
    if (!way_find(task, &maze->grid, maze->start, maze->goals[0], &way))
        return false;
    for (uint32_t index = 0;
         way.count > LEAST_SHARE * wanted && index < way.count && *moved < wanted; index++) {
        if (take_branch(maze, &way, index, trace)) {
            ++*moved;
            index += LEAST_SHARE - 1;
        }
    }
    way_free(&way);
    return task_continue(task);
}
