/*
 * Jump point search: A* that visits only the tiles where a best path may have to turn.
 *
 * From a visited tile it runs in a straight line until it comes to a goal, or to a tile where a
 * wall forces a turn, and queues only that tile. A diagonal run also stops where one of its two
 * straight branches would reach such a tile. solve/jumps.h has the rules for branches and forced
 * turns.
 */
#include "solve/search.h"

#include "solve/frontier.h"
#include "solve/jumps.h"

typedef struct {
    Frontier frontier;
    Jumps jumps;
    const uint8_t *marks;
    Cell *parents;  /* for each queued tile, the one that the jump to it began at */
    size_t scanned; /* tiles so far, to know when to look at the clock */
} JumpSearch;

static inline bool stops_at(const JumpSearch *self, Cell cell, unsigned direction)
{
    return self->jumps.forced[direction][self->jumps.around[cell]] || self->marks[cell] & MARK_GOAL;
}

static bool sees_a_stop(JumpSearch *self, Cell cell, unsigned direction)
{
    size_t steps = 0;
    bool found = false;
    for (; !found && self->jumps.open[cell] & BIT(direction); steps++) {
        cell += self->jumps.offsets[direction];
        found = stops_at(self, cell, direction);
    }
    task_interrupted_within(self->frontier.search->task, self->scanned, steps);
    self->scanned += steps;
    return found;
}

static void jump(JumpSearch *self, Cell from, unsigned direction)
{
    const Jumps *jumps = &self->jumps;
    Search *search = self->frontier.search;
    Cell cell = from;
    for (size_t steps = 1; jumps->open[cell] & BIT(direction) && task_ok(search->task); steps++) {
        cell += jumps->offsets[direction];
        bool stops = stops_at(self, cell, direction);
        FOR_EACH_DIRECTION (branch, jumps->branches[direction])
            stops = stops || sees_a_stop(self, cell, branch);
        if (!stops)
            continue;
        double cost = self->frontier.costs[from] + (double)steps * jumps->lengths[direction];
        if (!search_has_visited(search, cell) &&
            frontier_offer(&self->frontier, step_of(cell, jumps_back(direction)),
                           grid_point(&search->maze->grid, cell), cost))
            self->parents[cell] = from;
        return;
    }
}

/* Records the way back in the tiles that the path jumped over, as other solvers do in a visit. */
static void fill_in_path(const JumpSearch *self, Search *search)
{
    for (Cell stop = search->reached; stop != search->maze->start; stop = self->parents[stop]) {
        uint8_t back = search->marks[stop] & MARK_BACK;
        for (Cell cell = stop; cell != self->parents[stop]; cell += self->jumps.offsets[back])
            search->marks[cell] = back;
    }
}

bool search_jps(Search *search)
{
    const Maze *maze = search->maze;
    JumpSearch self = {.marks = search->marks,
                       .parents = task_alloc(search->task, maze->grid.size, sizeof(Cell))};
    if (!self.parents || !jumps_create(search->task, maze, &self.jumps) ||
        !frontier_begin(&self.frontier, search, heuristic_to_goals(maze), 1))
        return false;
    for (Cell cell = 0; (cell = frontier_visit_next(&self.frontier)) != NO_CELL;) {
        unsigned came = jumps_back(search->marks[cell] & MARK_BACK);
        unsigned onward = 1U << came | self.jumps.branches[came] |
                          self.jumps.forced[came][self.jumps.around[cell]];
        if (cell == maze->start)
            onward = self.jumps.open[cell];
        FOR_EACH_DIRECTION (direction, onward)
            jump(&self, cell, direction);
    }
    if (search->reached != NO_CELL)
        fill_in_path(&self, search);
    jumps_free(search->task, &self.jumps);
    task_free(search->task, self.parents);
    return frontier_end(&self.frontier);
}
