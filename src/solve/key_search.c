/*
 * A search over pairs of a cell and the keys held would need a copy of the grid for each of 4,096
 * sets of keys. But only a few cells matter, the *nodes*: the start, the keys, the doors and `via`.
 * So this works on two levels.
 *
 * On the grid, Dijkstra's search from a node gives its cost to every other node without passing
 * through a door. That is done at most once for each.
 *
 * Above that, a *stage* is how far the walk has got: the points of `via` passed, and the keys held.
 * Neither is ever lost, so a stage leads only to itself or to one with a higher number, and the
 * stages can be settled in order. Within each, a small Dijkstra's search goes from node to node.
 *
 * Last, each leg of the best walk is searched for again on the grid, to get its cells.
 */
#include "solve/key_search.h"

#include "grid/cost.h"
#include "solve/queue.h"

#include <math.h>

#define NO_WAY HUGE_VAL

/* The marks of a cell. Its low bits are the direction back. */
enum { BACK = 7, DOOR = 8, GOAL = 16, SETTLED = 32 };

typedef struct {
    Cell cell;
    unsigned gives, needs; /* sets of keys */
    double *costs;         /* to each node, through no door; NULL until it is needed */
    Cell goal;             /* the nearest one, or NO_CELL */
    double to_goal;
} Node;

typedef struct {
    Task *task;
    const Maze *maze;
    uint8_t *marks;
    double *costs;
    Queue queue;
    Node nodes[1 + MAX_KEYS + MAX_LOCKS + MAX_VIA];
    size_t count;
    /* A stage's number is the count of `via` passed times this, plus a bit for each key held. */
    size_t key_sets;
    /*
     * For each state, which is a stage times `count` plus a node: the least cost, and the state
     * before.
     */
    double *totals;
    uint32_t *came_from;
} KeySearch;

/*
 * Dijkstra's search on the grid. It enters doors but does not pass them, and stops at `target`,
 * which may be NO_CELL. Returns the nearest goal that it met, or NO_CELL.
 */
static Cell search_grid(KeySearch *self, Cell origin, Cell target, Trace *trace)
{
    const Grid *grid = &self->maze->grid;
    Cell goal = NO_CELL;
    for (Cell cell = 0; cell < grid->size; cell++) {
        self->costs[cell] = NO_WAY;
        self->marks[cell] &= DOOR | GOAL;
    }
    queue_clear(&self->queue);
    self->costs[origin] = 0;
    queue_push(&self->queue, 0, origin);
    for (size_t turn = 0; !queue_is_empty(&self->queue) && !task_interrupted(self->task, turn);
         turn++) {
        Cell cell = queue_pop(&self->queue);
        if (self->marks[cell] & SETTLED)
            continue;
        self->marks[cell] |= SETTLED;
        trace_cell(trace, EVENT_VISIT, cell);
        if (cell == target)
            break;
        if (self->marks[cell] & DOOR && cell != origin)
            continue;
        if (self->marks[cell] & GOAL && goal == NO_CELL)
            goal = cell;
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            double cost = self->costs[cell] + cost_in_steps(cost_of_move(grid, direction)) *
                                                  cost_of_entering(self->maze, next);
            if (cost >= self->costs[next])
                continue;
            self->costs[next] = cost;
            self->marks[next] =
                (uint8_t)((self->marks[next] & (DOOR | GOAL)) | grid_back(grid, cell, direction));
            queue_push(&self->queue, queue_key_of(cost), next);
        }
    }
    return goal;
}

static bool measure_from(KeySearch *self, Node *from)
{
    if (from->costs)
        return true;
    from->goal = search_grid(self, from->cell, NO_CELL, NULL);
    from->to_goal = from->goal == NO_CELL ? NO_WAY : self->costs[from->goal];
    from->costs = task_alloc(self->task, self->count, sizeof(double));
    for (size_t i = 0; from->costs && i < self->count; i++)
        from->costs[i] = self->costs[self->nodes[i].cell];
    return from->costs && task_continue(self->task);
}

static void add_node(KeySearch *self, Cell cell)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->nodes[i].cell == cell)
            return;
    self->nodes[self->count++] =
        (Node){cell, maze_keys_at(self->maze, cell), maze_keys_for(self->maze, cell)};
}

typedef struct {
    double cost;
    size_t state;
} Ending;

static size_t state_on_reaching(const KeySearch *self, size_t stage, size_t node)
{
    const Node *reached = &self->nodes[node];
    size_t passed = maze_via_passed(self->maze, (uint32_t)(stage / self->key_sets), reached->cell);
    return (passed * self->key_sets + (stage % self->key_sets | reached->gives)) * self->count +
           node;
}

/* Dijkstra's search among the nodes of one stage. They are so few that it needs no queue. */
static bool settle_states(KeySearch *self, size_t stage, Ending *best)
{
    bool settled[COUNT_OF(self->nodes)] = {false};
    bool may_end = stage / self->key_sets == self->maze->via_count;
    size_t keys = stage % self->key_sets, first = stage * self->count;
    const double *totals = self->totals + first;
    for (;;) {
        size_t here = self->count;
        for (size_t i = 0; i < self->count; i++)
            if (!settled[i] && totals[i] < (here < self->count ? totals[here] : best->cost))
                here = i;
        if (here == self->count)
            return task_continue(self->task);
        settled[here] = true;
        Node *from = &self->nodes[here];
        if (!measure_from(self, from))
            return false;
        if (may_end && totals[here] + from->to_goal < best->cost)
            *best = (Ending){totals[here] + from->to_goal, first + here};
        for (size_t i = 0; i < self->count; i++) {
            size_t state = state_on_reaching(self, stage, i);
            if (self->nodes[i].needs & ~keys ||
                totals[here] + from->costs[i] >= self->totals[state])
                continue;
            self->totals[state] = totals[here] + from->costs[i];
            self->came_from[state] = (uint32_t)(first + here);
        }
    }
}

static void add_leg(KeySearch *self, Cell from, Cell to, Trace *trace, Buffer *cells)
{
    size_t first = BUFFER_COUNT(cells, Cell);
    search_grid(self, from, to, trace);
    for (Cell cell = to; cell != from && task_ok(self->task);
         cell = grid_neighbor(&self->maze->grid, cell, self->marks[cell] & BACK))
        buffer_append(cells, &cell, sizeof cell);
    path_reverse(
        (Path){BUFFER_ITEMS(cells, Cell) + first, (uint32_t)(BUFFER_COUNT(cells, Cell) - first)});
}

static bool retrace(KeySearch *self, size_t first_state, size_t state, Trace *trace, Path *walk)
{
    Buffer stops = {.task = self->task}, cells = {.task = self->task};
    buffer_append(&stops, &self->nodes[state % self->count].goal, sizeof(Cell));
    for (; state != first_state; state = self->came_from[state])
        buffer_append(&stops, &self->nodes[state % self->count].cell, sizeof(Cell));
    Cell here = self->maze->start;
    buffer_append(&cells, &here, sizeof here);
    for (size_t i = BUFFER_COUNT(&stops, Cell); i-- > 0 && task_continue(self->task);
         here = BUFFER_ITEMS(&stops, Cell)[i])
        add_leg(self, here, BUFFER_ITEMS(&stops, Cell)[i], trace, &cells);
    *walk = (Path){BUFFER_ITEMS(&cells, Cell), (uint32_t)BUFFER_COUNT(&cells, Cell)};
    return task_ok(self->task);
}

bool key_search(Task *task, const Maze *maze, Trace *trace, Path *walk)
{
    KeySearch self = {task,
                      maze,
                      task_zalloc(task, maze->grid.size, 1),
                      task_alloc(task, maze->grid.size, sizeof(double)),
                      .queue.entries.task = task,
                      .key_sets = 1};
    if (!self.marks || !self.costs)
        return false;
    add_node(&self, maze->start);
    for (const Lock *lock = maze->locks; lock < maze->locks + maze->lock_count; lock++) {
        add_node(&self, lock->key);
        add_node(&self, lock->door);
        self.marks[lock->door] = DOOR;
        self.key_sets = MAX(self.key_sets, 2U << lock->number);
    }
    for (uint32_t i = 0; i < maze->via_count; i++)
        add_node(&self, maze->via[i]);
    for (uint32_t i = 0; i < maze->goal_count; i++)
        self.marks[maze->goals[i]] |= GOAL;
    size_t stages = (maze->via_count + 1) * self.key_sets;
    self.totals = task_alloc(task, stages * self.count, sizeof(double));
    self.came_from = task_alloc(task, stages * self.count, sizeof(uint32_t));
    if (!self.totals || !self.came_from)
        return false;
    for (size_t state = 0; state < stages * self.count; state++)
        self.totals[state] = NO_WAY;

    size_t first_state = state_on_reaching(&self, 0, 0);
    Ending best = {NO_WAY};
    self.totals[first_state] = 0;
    for (size_t stage = 0; stage < stages; stage++)
        if (!settle_states(&self, stage, &best))
            return false;
    *walk = (Path){0};
    bool ok = best.cost == NO_WAY || retrace(&self, first_state, best.state, trace, walk);
    task_free(task, self.marks);
    task_free(task, self.costs);
    queue_free(&self.queue);
    return ok;
}
