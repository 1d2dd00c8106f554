/* A*, and Dijkstra's algorithm, which is A* with an estimate of nothing. */
#include "solve/search.h"

#include "solve/frontier.h"
#include "solve/heap.h"

static inline void offer(Buffer *heap, Step step, Cost cost, Cost estimate)
{
    heap_push(heap, (Entry){cost + estimate, step, (uint32_t)(estimate >> 32)});
}

/* A copy of all that the inner loops read, so that it stays in registers. */
typedef struct {
    Search search;
    Grid grid;
    Guide guide;
    Cost moves[MAX_DIRECTIONS];
    Cell margin, inner_size; /* the cells from which every direction stays within the arrays */
} Crossing;

/* The passages of a cell that lead to one not yet visited. */
SPECIALIZED unsigned unvisited(const Crossing *self, Cell cell)
{
    unsigned open = self->grid.open[cell], visited = 0;
    const uint8_t *marks = self->search.marks;
    if (cell - self->margin < self->inner_size) {
        /* All eight, since a loop of varying length is mispredicted. */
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

/* Keeps no cost for each cell: one may be offered several times, and the first to come out wins. */
SPECIALIZED Cell cross_even_ground(Crossing *self)
{
    Search *search = &self->search;
    const Grid *grid = &self->grid;
    Cell start = search->maze->start;
    Buffer heap = {.task = search->task};
    offer(&heap, step_of(start, 0), 0,
          guide_estimate(&self->guide, start, grid_point(grid, start)));
    for (size_t turn = 0; heap.size && !task_interrupted(search->task, turn); turn++) {
        Entry entry = heap_pop(&heap);
        Cell cell = step_cell(entry.item);
        if (search_has_visited(search, cell))
            continue;
        if (search_visit(search, cell, step_back(entry.item)))
            break;
        Point here = grid_point(grid, cell);
        Cost cost = entry.total - guide_estimate(&self->guide, cell, here);
        FOR_EACH_DIRECTION (direction, unvisited(self, cell)) {
            Cell next = grid_neighbor(grid, cell, direction);
            offer(&heap, step_of(next, grid_back(grid, cell, direction)),
                  cost + self->moves[direction],
                  guide_estimate(&self->guide, next, compass_step(here, direction)));
        }
    }
    buffer_free(&heap);
    return search->reached;
}

SPECIALIZED Cell cross_terrain(Crossing *self)
{
    const Grid *grid = &self->grid;
    const Terrain *terrain = self->search.maze->terrain;
    Frontier frontier;
    if (!frontier_begin(&frontier, &self->search, self->guide, terrain->least))
        return NO_CELL;
    for (Cell cell = 0; (cell = frontier_visit_next(&frontier)) != NO_CELL;) {
        Point here = grid_point(grid, cell);
        FOR_EACH_DIRECTION (direction, unvisited(self, cell)) {
            Cell next = grid_neighbor(grid, cell, direction);
            double move = terrain->costs[next] * cost_in_steps(self->moves[direction]);
            frontier_offer(&frontier, step_of(next, grid_back(grid, cell, direction)),
                           compass_step(here, direction), frontier.costs[cell] + move);
        }
    }
    frontier_end(&frontier);
    return self->search.reached;
}

SPECIALIZED Cell cross(const Search *search, Guide guide, bool is_lattice)
{
    Crossing self = {*search, search->maze->grid, guide};
    for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++)
        self.moves[direction] = cost_of_move(&self.grid, direction);
    if (is_lattice) {
        /* These three are so already, but now the compiler knows. */
        self.grid.patterns = NULL;
        self.grid.ring_patterns = NULL;
        self.guide.is_flat = true;
        self.margin = self.grid.width + 1;
        if (self.grid.direction_count == MAX_DIRECTIONS && self.grid.size > 2 * self.margin)
            self.inner_size = self.grid.size - 2 * self.margin;
    }
    return cost_has_terrain(search->maze) ? cross_terrain(&self) : cross_even_ground(&self);
}

static bool search_cheapest(Search *search, Guide guide)
{
    const Grid *grid = &search->maze->grid;
    bool is_lattice = guide.is_flat && !grid->patterns && !grid->ring_patterns;
    search->reached = is_lattice ? cross(search, guide, true) : cross(search, guide, false);
    return task_ok(search->task);
}

bool search_astar(Search *search)
{
    return search_cheapest(search, guide_to_goals(search->maze));
}

bool search_dijkstra(Search *search)
{
    return search_cheapest(search, guide_nowhere(&search->maze->grid));
}
