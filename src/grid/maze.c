#include "grid/maze.h"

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
