/*
 * The stack solver of Horowitz and Sahni: take the first unvisited neighbour, clockwise from
 * north, and back up when there is none. The ways back are the stack, so it cannot overflow.
 */
#include "solve/search.h"

bool search_dfs(Search *search)
{
    const Grid *grid = &search->maze->grid;
    Cell cell = search->maze->start;
    search_visit(search, cell, 0);
    for (size_t steps = 0; !task_interrupted(search->task, steps); steps++) {
        unsigned choices = 0;
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            if (!search_has_visited(search, grid_neighbor(grid, cell, direction)))
                choices |= BIT(direction);
        }
        if (choices) {
            unsigned direction = search_first(grid, choices);
            unsigned back = grid_back(grid, cell, direction);
            cell = grid_neighbor(grid, cell, direction);
            if (search_visit(search, cell, back))
                return true;
        } else {
            trace_cell(search->trace, EVENT_RETREAT, cell);
            if (cell == search->maze->start)
                return true;
            cell = grid_neighbor(grid, cell, search->marks[cell] & MARK_BACK);
        }
    }
    return false;
}
