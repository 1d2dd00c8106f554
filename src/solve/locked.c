/*
 * A search over (cell, keys) would need a copy of the grid for each of 4,096 sets of keys. So the
 * grid is searched only from the landmarks: the start, the keys and the doors. The sets of keys
 * are then searched over those few, and each leg of the best walk is found again.
 */
#include "solve/locked.h"

#include "grid/cost.h"

#define NO_WAY UINT64_MAX

/* The marks of a cell. Its low bits are the direction back. */
enum { BACK = 7, DOOR = 8, GOAL = 16 };

typedef struct {
    Cell cell;
    unsigned gives, needs; /* keys */
    Cost *costs;           /* to each landmark, through no door; NULL until it is needed */
    Cell goal;             /* the nearest one, or NO_CELL */
    Cost to_goal;
} Landmark;

typedef struct {
    Cell cell;
    Cost cost;
} Arrival;

typedef struct {
    Task *task;
    const Maze *maze;
    uint8_t *marks;
    Cost *costs;
    Buffer queues[2]; /* of Arrivals, by straight and by dear moves; so each is in order */
    Landmark landmarks[1 + MAX_KEYS + MAX_LOCKS];
    size_t count;
    /* For each state, which is a set of keys times `count`, plus a landmark. */
    Cost *totals;
    uint32_t *came_from;
} Quest;

static bool take_cheapest(const Quest *self, size_t heads[2], Arrival *arrival)
{
    const Arrival *fronts[2] = {NULL, NULL};
    for (size_t i = 0; i < 2; i++)
        if (heads[i] < BUFFER_COUNT(&self->queues[i], Arrival))
            fronts[i] = &BUFFER_ITEMS(&self->queues[i], Arrival)[heads[i]];
    size_t which = !fronts[0] || (fronts[1] && fronts[1]->cost < fronts[0]->cost);
    if (fronts[which])
        *arrival = *fronts[which];
    heads[which]++;
    return fronts[which];
}

/* Up to the doors, and no farther than `target`. Returns the first goal that it met, or NO_CELL. */
static Cell spread(Quest *self, Cell origin, Cell target, Trace *trace)
{
    const Grid *grid = &self->maze->grid;
    size_t heads[2] = {0, 0};
    Cell goal = NO_CELL;
    memset(self->costs, UINT8_MAX, grid->size * sizeof(Cost));
    self->queues[0].size = self->queues[1].size = 0;
    self->costs[origin] = 0;
    buffer_append(&self->queues[0], &(Arrival){origin, 0}, sizeof(Arrival));
    for (Arrival at;
         take_cheapest(self, heads, &at) && !task_interrupted(self->task, heads[0] + heads[1]);) {
        if (at.cost > self->costs[at.cell])
            continue;
        trace_cell(trace, EVENT_VISIT, at.cell);
        if (at.cell == target)
            break;
        if (self->marks[at.cell] & DOOR && at.cell != origin)
            continue;
        if (self->marks[at.cell] & GOAL && goal == NO_CELL)
            goal = at.cell;
        FOR_EACH_DIRECTION (direction, grid->open[at.cell]) {
            Cost move = cost_of_move(grid, direction);
            Arrival next = {grid_neighbor(grid, at.cell, direction), at.cost + move};
            if (next.cost >= self->costs[next.cell])
                continue;
            self->costs[next.cell] = next.cost;
            self->marks[next.cell] = (uint8_t)((self->marks[next.cell] & (DOOR | GOAL)) |
                                               grid_back(grid, at.cell, direction));
            buffer_append(&self->queues[move > COST_OF_A_STEP], &next, sizeof next);
        }
    }
    return goal;
}

static bool measure_from(Quest *self, Landmark *from)
{
    if (from->costs)
        return true;
    from->goal = spread(self, from->cell, NO_CELL, NULL);
    from->to_goal = from->goal == NO_CELL ? NO_WAY : self->costs[from->goal];
    from->costs = task_alloc(self->task, self->count, sizeof(Cost));
    for (size_t i = 0; from->costs && i < self->count; i++)
        from->costs[i] = self->costs[self->landmarks[i].cell];
    return from->costs && task_continue(self->task);
}

static void add_landmark(Quest *self, Cell cell)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->landmarks[i].cell == cell)
            return;
    self->landmarks[self->count++] =
        (Landmark){cell, maze_keys_at(self->maze, cell), maze_keys_for(self->maze, cell)};
}

typedef struct {
    Cost cost;
    size_t state;
} Ending;

/* Dijkstra's search among the states with these keys. Keys are never lost, so it leads only to
 * later sets. */
static bool settle_states(Quest *self, unsigned keys, Ending *best)
{
    bool settled[COUNT_OF(self->landmarks)] = {false};
    const Cost *totals = self->totals + keys * self->count;
    for (;;) {
        size_t here = self->count;
        for (size_t i = 0; i < self->count; i++)
            if (!settled[i] && totals[i] < (here < self->count ? totals[here] : best->cost))
                here = i;
        if (here == self->count)
            return task_continue(self->task);
        settled[here] = true;
        Landmark *from = &self->landmarks[here];
        if (!measure_from(self, from))
            return false;
        if (from->to_goal < best->cost - totals[here])
            *best = (Ending){totals[here] + from->to_goal, keys * self->count + here};
        for (size_t i = 0; i < self->count; i++) {
            size_t state = (keys | self->landmarks[i].gives) * self->count + i;
            if (from->costs[i] == NO_WAY || self->landmarks[i].needs & ~keys ||
                totals[here] + from->costs[i] >= self->totals[state])
                continue;
            self->totals[state] = totals[here] + from->costs[i];
            self->came_from[state] = (uint32_t)(keys * self->count + here);
        }
    }
}

static void add_leg(Quest *self, Cell from, Cell to, Trace *trace, Buffer *cells)
{
    size_t first = BUFFER_COUNT(cells, Cell);
    spread(self, from, to, trace);
    for (Cell cell = to; cell != from && task_ok(self->task);
         cell = grid_neighbor(&self->maze->grid, cell, self->marks[cell] & BACK))
        buffer_append(cells, &cell, sizeof cell);
    path_reverse(
        (Path){BUFFER_ITEMS(cells, Cell) + first, (uint32_t)(BUFFER_COUNT(cells, Cell) - first)});
}

static bool retrace(Quest *self, size_t first_state, size_t state, Trace *trace, Path *walk)
{
    Buffer stops = {.task = self->task}, cells = {.task = self->task};
    buffer_append(&stops, &self->landmarks[state % self->count].goal, sizeof(Cell));
    for (; state != first_state; state = self->came_from[state])
        buffer_append(&stops, &self->landmarks[state % self->count].cell, sizeof(Cell));
    Cell here = self->maze->start;
    buffer_append(&cells, &here, sizeof here);
    for (size_t i = BUFFER_COUNT(&stops, Cell); i-- > 0 && task_continue(self->task);
         here = BUFFER_ITEMS(&stops, Cell)[i])
        add_leg(self, here, BUFFER_ITEMS(&stops, Cell)[i], trace, &cells);
    *walk = (Path){BUFFER_ITEMS(&cells, Cell), (uint32_t)BUFFER_COUNT(&cells, Cell)};
    return task_ok(self->task);
}

bool locked_walk(Task *task, const Maze *maze, Trace *trace, Path *walk)
{
    Quest self = {task,
                  maze,
                  task_zalloc(task, maze->grid.size, 1),
                  task_alloc(task, maze->grid.size, sizeof(Cost)),
                  {{.task = task}, {.task = task}}};
    if (!self.marks || !self.costs)
        return false;
    unsigned key_sets = 1;
    add_landmark(&self, maze->start);
    for (const Lock *lock = maze->locks; lock < maze->locks + maze->lock_count; lock++) {
        add_landmark(&self, lock->key);
        add_landmark(&self, lock->door);
        self.marks[lock->door] = DOOR;
        key_sets = MAX(key_sets, 2U << lock->number);
    }
    for (uint32_t i = 0; i < maze->goal_count; i++)
        self.marks[maze->goals[i]] |= GOAL;
    self.totals = task_alloc(task, key_sets * self.count, sizeof(Cost));
    self.came_from = task_alloc(task, key_sets * self.count, sizeof(uint32_t));
    if (!self.totals || !self.came_from)
        return false;
    memset(self.totals, UINT8_MAX, key_sets * self.count * sizeof(Cost));

    size_t first_state = self.landmarks[0].gives * self.count;
    Ending best = {NO_WAY};
    self.totals[first_state] = 0;
    for (unsigned keys = 0; keys < key_sets; keys++)
        if (!settle_states(&self, keys, &best))
            return false;
    *walk = (Path){0};
    bool ok = best.cost == NO_WAY || retrace(&self, first_state, best.state, trace, walk);
    task_free(task, self.marks);
    task_free(task, self.costs);
    buffer_free(&self.queues[0]);
    buffer_free(&self.queues[1]);
    return ok;
}
