/* Two breadth-first searches, from the start and from the goals, take turns a layer at a time. */
#include "solve/search.h"

enum { FROM_GOAL = MARK_OWN };

typedef struct {
    Buffer layer;
    uint8_t mark; /* on the cells that this side has visited */
} Side;

static void claim(Search *search, Side *side, Cell cell, unsigned back)
{
    search->marks[cell] |= (uint8_t)(MARK_VISITED | side->mark | back);
    trace_cell(search->trace, EVENT_VISIT, cell);
    buffer_append(&side->layer, &cell, sizeof cell);
}

/*
 * Where the sides have met: follows the goal's side from there to its goal, and turns each way back
 * around, so that the whole path can be read back from the goal to the start.
 */
static void splice(Search *search, Cell cell, unsigned direction)
{
    const Grid *grid = &search->maze->grid;
    while (!(search->marks[cell] & MARK_GOAL)) {
        unsigned back = grid_back(grid, cell, direction);
        cell = grid_neighbor(grid, cell, direction);
        direction = search->marks[cell] & MARK_BACK;
        search->marks[cell] ^= (uint8_t)(direction ^ back);
    }
    search->reached = cell;
}

/* Returns whether the sides have met. */
static bool spread_from(Search *search, Side *side, Cell cell)
{
    const Grid *grid = &search->maze->grid;
    FOR_EACH_DIRECTION (direction, grid->open[cell]) {
        Cell next = grid_neighbor(grid, cell, direction);
        unsigned back = grid_back(grid, cell, direction);
        if (!search_has_visited(search, next)) {
            claim(search, side, next, back);
        } else if ((search->marks[next] & FROM_GOAL) != side->mark) {
            splice(search, side->mark ? next : cell, side->mark ? back : direction);
            return true;
        }
    }
    return false;
}

bool search_bidirectional(Search *search)
{
    Task *task = search->task;
    Side sides[2] = {{{.task = task}, 0}, {{.task = task}, FROM_GOAL}};
    Buffer current = {.task = task};
    claim(search, &sides[0], search->maze->start, 0);
    for (uint32_t i = 0; i < search->maze->goal_count; i++)
        claim(search, &sides[1], search->maze->goals[i], 0);

    size_t visits = 0;
    for (size_t turn = 0; sides[0].layer.size && sides[1].layer.size; turn++) {
        Side *side = &sides[turn % 2];
        Buffer spent = current;
        current = side->layer;
        side->layer = spent;
        side->layer.size = 0;
        for (size_t i = 0; i < BUFFER_COUNT(&current, Cell); i++)
            if (spread_from(search, side, BUFFER_ITEMS(&current, Cell)[i]) ||
                task_interrupted(task, ++visits))
                return task_ok(task);
    }
    return task_ok(task);
}
