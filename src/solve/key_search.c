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
 * Of `via`, only the point that was passed last and the next one matter within a stage. So a stage
 * has a *slot* for each of the other nodes, and one for that last point. There may be a million
 * stages, and each gets its memory only when it is reached.
 *
 * Last, each leg of the best walk is searched for again on the grid, to get its cells.
 */
#include "solve/key_search.h"

#include "grid/cost.h"
#include "solve/queue.h"

#include <math.h>

#define NO_WAY HUGE_VAL
#define MOST_SLOTS (2 + MAX_KEYS + MAX_LOCKS)

/* The marks of a cell. Its low bits are the direction back. */
enum { BACK = 7, DOOR = 8, GOAL = 16, SETTLED = 32 };

typedef struct {
    Cell cell;
    unsigned gives, needs; /* sets of keys */
    double *costs;         /* to each node, through no door; NULL until it is needed */
    Cell goal;             /* the nearest one, or NO_CELL */
    double to_goal;
} Node;

/* A state is a stage's number times the count of slots, plus a slot. */
typedef struct {
    double *totals;      /* for each slot, the least cost; freed once the stage is settled */
    uint32_t *came_from; /* and the state before; NULL until the stage is reached */
} Stage;

typedef struct {
    Task *task;
    const Maze *maze;
    uint8_t *marks;
    double *costs;
    Queue queue;
    Node nodes[MOST_SLOTS + MAX_VIA];
    size_t count;
    size_t via_slot; /* the last; each node before it has the slot of its own number */
    size_t via_nodes[MAX_VIA];
    /* A stage's number is the count of `via` passed times this, plus a bit for each key held. */
    size_t key_sets;
    Stage *stages;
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

/* Returns its number. */
static size_t add_node(KeySearch *self, Cell cell)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->nodes[i].cell == cell)
            return i;
    self->nodes[self->count] =
        (Node){cell, maze_keys_at(self->maze, cell), maze_keys_for(self->maze, cell)};
    return self->count++;
}

typedef struct {
    double cost;
    size_t state;
} Ending;

static size_t slot_count(const KeySearch *self)
{
    return self->via_slot + 1;
}

static Node *node_of(KeySearch *self, size_t state)
{
    size_t slot = state % slot_count(self), passed = state / slot_count(self) / self->key_sets;
    return &self->nodes[slot < self->via_slot ? slot : self->via_nodes[passed - 1]];
}

static bool open_stage(KeySearch *self, Stage *stage)
{
    stage->totals = task_alloc(self->task, slot_count(self), sizeof *stage->totals);
    stage->came_from = task_alloc(self->task, slot_count(self), sizeof *stage->came_from);
    for (size_t slot = 0; stage->totals && slot < slot_count(self); slot++)
        stage->totals[slot] = NO_WAY;
    return task_ok(self->task);
}

/* Where a walk has got to. */
typedef struct {
    uint32_t passed;
    unsigned keys;
    uint32_t state;
} Origin;

/* The state before the first. */
#define NO_STATE UINT32_MAX

/* Keeps a way to a node if it is the cheapest yet. */
static bool reach(KeySearch *self, Origin origin, size_t node, double total)
{
    const Node *reached = &self->nodes[node];
    size_t passed = maze_via_passed(self->maze, origin.passed, reached->cell);
    size_t slot = MIN(node, self->via_slot);
    Stage *stage = &self->stages[passed * self->key_sets + (origin.keys | reached->gives)];
    if (!stage->came_from && !open_stage(self, stage))
        return false;
    if (total < stage->totals[slot]) {
        stage->totals[slot] = total;
        stage->came_from[slot] = origin.state;
    }
    return true;
}

static bool go_on_from(KeySearch *self, Origin origin, const Node *from, double total)
{
    size_t next = origin.passed < self->maze->via_count ? self->via_nodes[origin.passed] : 0;
    for (size_t slot = 0; slot < slot_count(self); slot++) {
        size_t node = slot < self->via_slot ? slot : next;
        if (!(self->nodes[node].needs & ~origin.keys) && from->costs[node] != NO_WAY &&
            !reach(self, origin, node, total + from->costs[node]))
            return false;
    }
    return true;
}

/* Dijkstra's search among the slots of one stage. They are so few that it needs no queue. */
static bool settle_stage(KeySearch *self, size_t stage, Ending *best)
{
    bool settled[MOST_SLOTS] = {false};
    size_t slots = slot_count(self);
    Origin origin = {(uint32_t)(stage / self->key_sets), (unsigned)(stage % self->key_sets)};
    const double *totals = self->stages[stage].totals;
    for (;;) {
        size_t here = slots;
        double least = best->cost;
        for (size_t slot = 0; slot < slots; slot++) {
            if (!settled[slot] && totals[slot] < least) {
                least = totals[slot];
                here = slot;
            }
        }
        if (here == slots)
            return task_continue(self->task);
        settled[here] = true;
        origin.state = (uint32_t)(stage * slots + here);
        Node *from = node_of(self, origin.state);
        if (!measure_from(self, from) || !go_on_from(self, origin, from, least))
            return false;
        if (origin.passed == self->maze->via_count && least + from->to_goal < best->cost)
            *best = (Ending){least + from->to_goal, origin.state};
    }
}

static size_t state_before(const KeySearch *self, size_t state)
{
    return self->stages[state / slot_count(self)].came_from[state % slot_count(self)];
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

static bool retrace(KeySearch *self, size_t state, Trace *trace, Path *walk)
{
    Buffer stops = {.task = self->task}, cells = {.task = self->task};
    buffer_append(&stops, &node_of(self, state)->goal, sizeof(Cell));
    for (; state_before(self, state) != NO_STATE; state = state_before(self, state))
        buffer_append(&stops, &node_of(self, state)->cell, sizeof(Cell));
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
    self.via_slot = self.count;
    for (uint32_t i = 0; i < maze->via_count; i++)
        self.via_nodes[i] = add_node(&self, maze->via[i]);
    for (uint32_t i = 0; i < maze->goal_count; i++)
        self.marks[maze->goals[i]] |= GOAL;
    size_t stages = (maze->via_count + 1) * self.key_sets;
    self.stages = task_zalloc(task, stages, sizeof(Stage));
    if (!self.stages || !reach(&self, (Origin){.state = NO_STATE}, 0, 0))
        return false;

    Ending best = {NO_WAY};
    for (size_t stage = 0; stage < stages; stage++) {
        if (self.stages[stage].totals && !settle_stage(&self, stage, &best))
            return false;
        task_free(task, self.stages[stage].totals);
    }
    *walk = (Path){0};
    bool ok = best.cost == NO_WAY || retrace(&self, best.state, trace, walk);
    task_free(task, self.marks);
    task_free(task, self.costs);
    queue_free(&self.queue);
    return ok;
}
