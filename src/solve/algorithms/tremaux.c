/*
 * Tremaux's rules, for a walker who sees only the chalk marks at its feet: take an unmarked
 * passage if there is one; turn straight back if it leads to a place with marks; with no unmarked
 * passage left, leave by the one that first led here.
 */
#include "solve/search.h"

static void explore(Search *search, uint8_t *chalk)
{
    const Grid *grid = &search->maze->grid;
    Cell cell = search->maze->start;
    search_visit(search, cell, 0);
    for (size_t steps = 0; !task_interrupted(search->task, steps); steps++) {
        unsigned unmarked = grid->open[cell] ^ chalk[cell];
        unsigned entrance = search->marks[cell] & MARK_BACK;
        if (!unmarked) {
            trace_cell(search->trace, EVENT_RETREAT, cell);
            if (cell == search->maze->start)
                return;
            cell = grid_neighbor(grid, cell, entrance);
            continue;
        }
        unsigned direction = search_turn(grid, entrance, unmarked);
        unsigned back = grid_back(grid, cell, direction);
        Cell next = grid_neighbor(grid, cell, direction);
        chalk[cell] |= BIT(direction);
        chalk[next] |= BIT(back);
        if (search_has_visited(search, next)) {
            trace_cell(search->trace, EVENT_VISIT, next);
            trace_cell(search->trace, EVENT_RETREAT, next);
        } else if (search_visit(search, cell = next, back)) {
            return;
        }
    }
}

bool search_tremaux(Search *search)
{
    uint8_t *chalk = task_zalloc(search->task, search->maze->grid.size, 1);
    if (chalk)
        explore(search, chalk);
    task_free(search->task, chalk);
    return task_ok(search->task);
}
