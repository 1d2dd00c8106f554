/*
 * A*, and Dijkstra's algorithm, which is A* with an estimate of 0.
 *
 * Both visit next the cell for which the cost so far, plus the estimate of the rest, is least. No
 * move lowers the estimate by more than it costs, so that total never falls, as the queue requires,
 * and the first visit to a cell is by a cheapest way.
 *
 * There are two loops. Where all cells cost the same, costs are integers, so equal ways tie exactly
 * and nothing but the queue has to remember them. On terrain they are doubles, kept for each cell.
 */
#include "solve/search.h"

#include "solve/frontier.h"
#include "solve/rise_queue.h"

/* Copies of all that the inner loops read, which the compiler can then keep in registers. */
typedef struct {
    Search search;
    Grid grid;
    Heuristic heuristic;
    Cost moves[MAX_DIRECTIONS];
    /* Only on tiles with eight moves: the cells from which any step stays in the arrays. */
    Cell margin, inner_size;
} CostSearch;

static inline Step step_from(const Grid *grid, Cell cell, unsigned direction)
{
    return step_of(grid_neighbor(grid, cell, direction), grid_back(grid, cell, direction));
}

/* The passages of a cell that lead to one not yet visited. */
SPECIALIZED unsigned unvisited(const CostSearch *self, Cell cell)
{
    unsigned open = self->grid.open[cell], visited = 0;
    const uint8_t *marks = self->search.marks;
    if (cell - self->margin < self->inner_size) {
        /* Looks all eight ways, open or not: a loop of varying length would be mispredicted. */
#pragma GCC unroll 8
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++)
            visited |= (marks[cell + self->grid.offsets[direction]] & (unsigned)MARK_VISITED)
                       << direction;
    } else {
        FOR_EACH_DIRECTION (direction, open)
            visited |= (marks[grid_neighbor(&self->grid, cell, direction)] & (unsigned)MARK_VISITED)
                       << direction;
    }
    return open & ~(visited / MARK_VISITED);
}

/*
 * By the way back to a cell's parent, and the parent's passages: the directions from the cell to
 * places that the parent has a passage to. One move costs less than two, so the search skips those.
 */
typedef uint8_t SharedNeighbors[MAX_DIRECTIONS][UINT8_MAX + 1];

static void find_shared(const Grid *grid, SharedNeighbors shared)
{
    for (unsigned back = 0; back < MAX_DIRECTIONS; back++) {
        shared[back][0] = 0;
        for (unsigned passage = 0; passage < MAX_DIRECTIONS; passage++) {
            unsigned same = 0;
            for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++)
                if (grid->offsets[direction] == grid->offsets[back] + grid->offsets[passage])
                    same |= BIT(direction);
            for (unsigned others = 0; others < BIT(passage); others++)
                shared[back][BIT(passage) | others] = (uint8_t)(shared[back][others] | same);
        }
    }
}

/*
 * Keeps no cost for each cell. The queue holds steps, so a cell may be in it several times, and the
 * first step to come out wins. Its cost so far is its key less the estimate, exactly.
 */
SPECIALIZED Cell search_even_ground(CostSearch *self)
{
    Search *search = &self->search;
    const Grid *grid = &self->grid;
    Cell start = search->maze->start;
    RiseQueue queue = {search->task,
                       heuristic_estimate(&self->heuristic, start, grid_point(grid, start))};
    SharedNeighbors shared;
    if (self->inner_size)
        find_shared(grid, shared);
    rise_queue_push(&queue, queue.last_key, step_of(start, 0));
    for (size_t turn = 0; !rise_queue_is_empty(&queue) && !task_interrupted(search->task, turn);
         turn++) {
        Step step = rise_queue_pop(&queue);
        Cell cell = step_cell(step);
        if (search_has_visited(search, cell))
            continue;
        if (search_visit(search, cell, step_back(step)))
            break;
        Point here = grid_point(grid, cell);
        Cost so_far = queue.last_key - heuristic_estimate(&self->heuristic, cell, here);
        unsigned onward = unvisited(self, cell), back = step_back(step);
        if (self->inner_size && cell != start)
            onward &= ~(unsigned)shared[back][grid->open[cell + grid->offsets[back]]];
        FOR_EACH_DIRECTION (direction, onward) {
            Step next = step_from(grid, cell, direction);
            Cost rest = heuristic_estimate(&self->heuristic, step_cell(next),
                                           compass_step(here, direction));
            rise_queue_push(&queue, so_far + self->moves[direction] + rest, next);
        }
    }
    rise_queue_free(&queue);
    return search->reached;
}

SPECIALIZED Cell search_terrain(CostSearch *self)
{
    const Grid *grid = &self->grid;
    const Terrain *terrain = self->search.maze->terrain;
    Frontier frontier;
    if (!frontier_begin(&frontier, &self->search, self->heuristic, terrain->least))
        return NO_CELL;
    for (Cell cell = 0; (cell = frontier_visit_next(&frontier)) != NO_CELL;) {
        Point here = grid_point(grid, cell);
        FOR_EACH_DIRECTION (direction, unvisited(self, cell)) {
            Step next = step_from(grid, cell, direction);
            double move = terrain->costs[step_cell(next)] * cost_in_steps(self->moves[direction]);
            frontier_offer(&frontier, next, compass_step(here, direction),
                           frontier.costs[cell] + move);
        }
    }
    frontier_end(&frontier);
    return self->search.reached;
}

static bool search_cheapest(Search *search, Heuristic heuristic)
{
    CostSearch self = {*search, search->maze->grid, heuristic};
    const Grid *grid = &self.grid;
    for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++)
        self.moves[direction] = cost_of_move(grid, direction);
    self.margin = grid->width + 1;
    if (grid_can(grid, GRID_SHOWS_AS_TILES) && !grid->patterns &&
        grid->direction_count == MAX_DIRECTIONS && grid->size > 2 * self.margin)
        self.inner_size = grid->size - 2 * self.margin;
    search->reached =
        cost_has_terrain(search->maze) ? search_terrain(&self) : search_even_ground(&self);
    search->work = self.search.work;
    return task_ok(search->task);
}

bool search_astar(Search *search)
{
    return search_cheapest(search, heuristic_to_goals(search->maze));
}

bool search_dijkstra(Search *search)
{
    return search_cheapest(search, heuristic_nowhere(&search->maze->grid));
}
