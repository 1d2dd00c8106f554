#include "solve/progress.h"

bool progress_of(Task *task, const Maze *maze, const Solution *best, const Point *walk,
                 size_t count, double *progress)
{
    *progress = 0;
    if (!best->path.length)
        return true;
    Maze rest = *maze;
    unsigned keys = 0;
    uint32_t passed = 0;
    for (size_t i = 0; i < count; i++) {
        rest.start = grid_cell(&maze->grid, walk[i]);
        keys |= maze_keys_at(maze, rest.start);
        passed = maze_via_passed(maze, passed, rest.start);
    }
    if (passed == maze->via_count && maze_is_goal(maze, rest.start)) {
        *progress = 1;
        return true;
    }
    Lock locks[MAX_LOCKS];
    rest.via = passed ? maze->via + passed : maze->via;
    rest.via_count -= passed;
    rest.locks = locks;
    rest.lock_count = 0;
    for (uint32_t i = 0; i < maze->lock_count; i++)
        if (!(keys >> maze->locks[i].number & 1))
            locks[rest.lock_count++] = maze->locks[i];
    Solution remaining = *best;
    if (count > 1 && !solve(task, &rest, NULL, NULL, &remaining))
        return false;
    if (remaining.path.length && remaining.cost < best->cost)
        *progress = 1 - remaining.cost / best->cost;
    return true;
}
