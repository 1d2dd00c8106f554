/* Fill each dead end back to its junction, then walk what is left: the solution, and any loops. */
#include "solve/search.h"

static bool is_dead_end(const Search *search, const Grid *grid, Cell cell)
{
    return bits_count(grid->open[cell]) == 1 && cell != search->maze->start &&
           !(search->marks[cell] & MARK_GOAL);
}

bool search_dead_end_fill(Search *search)
{
    const Maze *maze = search->maze;
    Maze filled = *maze;
    Grid *grid = &filled.grid;
    grid->open = task_alloc(search->task, grid->size, 1);
    if (!grid->open)
        return false;
    memcpy(grid->open, maze->grid.open, grid->size);

    for (Cell first = 0; first < grid->size; first++) {
        if (task_interrupted(search->task, first))
            return false;
        for (Cell cell = first; is_dead_end(search, grid, cell);) {
            unsigned direction = bits_first(grid->open[cell]);
            unsigned back = grid_back(grid, cell, direction);
            trace_cell(search->trace, EVENT_FILL, cell);
            grid->open[cell] = 0;
            cell = grid_neighbor(grid, cell, direction);
            grid->open[cell] ^= BIT(back);
        }
    }
    search->maze = &filled;
    bool ok = search_dfs(search);
    search->maze = maze;
    task_free(search->task, grid->open);
    return ok;
}
