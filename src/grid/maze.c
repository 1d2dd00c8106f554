#include "grid/maze.h"

const char *const encoding_names[] = {
    [ENCODING_PASSAGES] = "passages", [ENCODING_TILES] = "tiles", [ENCODING_GRAPH] = "graph"};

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

unsigned maze_keys_at(const Maze *maze, Cell cell)
{
    unsigned keys = 0;
    for (uint32_t i = 0; i < maze->lock_count; i++)
        keys |= (unsigned)(maze->locks[i].key == cell) << maze->locks[i].number;
    return keys;
}

unsigned maze_keys_for(const Maze *maze, Cell cell)
{
    unsigned keys = 0;
    for (uint32_t i = 0; i < maze->lock_count; i++)
        keys |= (unsigned)(maze->locks[i].door == cell) << maze->locks[i].number;
    return keys;
}

void path_reverse(Path path)
{
    for (uint32_t front = 0; front < path.length / 2; front++) {
        Cell cell = path.cells[front];
        path.cells[front] = path.cells[path.length - 1 - front];
        path.cells[path.length - 1 - front] = cell;
    }
}

unsigned path_direction(const Grid *grid, Path path, uint32_t index)
{
    Cell from = path.cells[index - 1];
    unsigned passages = grid->open[from];
    while (grid_neighbor(grid, from, bits_first(passages)) != path.cells[index])
        passages &= passages - 1;
    return bits_first(passages);
}
