/*
 * Answers many queries on one map of even tiles.
 *
 * The map is reduced once to a graph of waypoints and hops (waypoints.h), with the distances from a
 * few landmarks (landmarks.h). A query whose ends are joined by a single hop needs no more.
 * Otherwise each end is linked to the waypoints that it reaches in one hop, and A* crosses the
 * graph. Its estimate is the greater of the distance over open ground and the landmarks' bound. The
 * tiles of the path are then laid along the hops, from the goal back to the start.
 */
#include "solve/prepared/prepared_map.h"

#include "grid/cost.h"
#include "solve/prepared/landmarks.h"
#include "solve/queue.h"

#include <math.h>
#include <stdlib.h>

#define NO_WAYPOINT UINT32_MAX

/*
 * What a search knows of a waypoint. Clearing all of these would cost more than most searches do,
 * so searches are numbered, and what bears an older number is ignored.
 */
typedef struct {
    int32_t x, y;
    uint32_t sees_goal; /* the last search whose goal had a hop to it */
    uint32_t search;    /* the one that set `parent`, `came`, `is_visited` and `cost` */
    Waypoint parent;
    uint8_t around; /* a copy of its entry in Jumps */
    uint8_t came;   /* the direction of the last move to it */
    bool is_visited;
    double cost;
} WaypointState;

struct PreparedMap {
    Task *task;
    const Maze *maze;
    const Solver *solver;
    Waypoints graph;
    Landmarks landmarks;
    WaypointState *states;
    Queue queue;
    Buffer start_hops, goal_hops, cells;

    uint32_t search;
    Heuristic heuristic;
    double goal_distances[MOST_LANDMARKS];
};

bool prepared_map_suits(const Maze *maze, const Solver *solver)
{
    return jumps_suit(maze) && !maze->lock_count && !maze->via_count &&
           (!solver || solver == solver_named("jps"));
}

PreparedMap *prepared_map_create(Task *task, const Maze *maze, size_t searches)
{
    PreparedMap *self = task_alloc(task, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (PreparedMap){task, maze, solver_named("jps")};
    self->queue.entries = self->start_hops = self->goal_hops = self->cells = (Buffer){.task = task};
    if (!waypoints_create(task, maze, &self->graph) ||
        !landmarks_create(task, &self->graph, searches, &self->landmarks))
        return NULL;
    self->states = task_alloc(task, self->graph.count, sizeof(WaypointState));
    for (Waypoint i = 0; self->states && i < self->graph.count; i++) {
        Point point = grid_point(&maze->grid, self->graph.cells[i]);
        self->states[i] = (WaypointState){point.x, point.y,
                                          .around = self->graph.jumps.around[self->graph.cells[i]]};
    }
    return self->states ? self : NULL;
}

/* A hop, as the two straight lines that it is made of. */
typedef struct {
    unsigned directions[2];
    uint32_t steps[2];
} Lines;

static Lines lines_between(const Grid *grid, Cell from, Cell to)
{
    Point here = grid_point(grid, from), there = grid_point(grid, to);
    int x = (there.x > here.x) - (there.x < here.x), y = (there.y > here.y) - (there.y < here.y);
    uint32_t across = (uint32_t)abs(there.x - here.x), down = (uint32_t)abs(there.y - here.y);
    if (!grid->rule.diagonals)
        return (Lines){{jumps_direction(0, y), jumps_direction(x, 0)}, {down, across}};
    return (Lines){
        {jumps_direction(x, y), across > down ? jumps_direction(x, 0) : jumps_direction(0, y)},
        {MIN(across, down), MAX(across, down) - MIN(across, down)}};
}

static bool is_open(const Grid *grid, Cell cell, Lines lines)
{
    for (size_t line = 0; line < 2; line++) {
        unsigned direction = lines.directions[line];
        for (uint32_t i = 0; i < lines.steps[line]; i++, cell += grid->offsets[direction])
            if (!(grid->open[cell] & BIT(direction)))
                return false;
    }
    return true;
}

/* Lists the hops from an end into the graph. An end that is a waypoint has one, of no length. */
static void join(const PreparedMap *self, Cell end, Buffer *hops)
{
    hops->size = 0;
    if (self->graph.is_waypoint[end])
        buffer_append(hops, &(Hop){self->graph.numbers[end]}, sizeof(Hop));
    else
        waypoints_scan(&self->graph, end, hops);
}

/* Marks the waypoints next to the goal, and works out the goal's distance from each landmark. */
static void aim_at(PreparedMap *self, Cell goal)
{
    const Hop *hops = BUFFER_ITEMS(&self->goal_hops, Hop);
    self->heuristic = heuristic_to_cells(&self->maze->grid, &goal, 1);
    for (size_t landmark = 0; landmark < self->landmarks.count; landmark++)
        self->goal_distances[landmark] = HUGE_VAL;
    for (size_t i = 0; i < BUFFER_COUNT(&self->goal_hops, Hop); i++) {
        const double *distances = landmarks_of(&self->landmarks, hops[i].to);
        double length = waypoints_length(&self->graph, hops[i]);
        for (size_t landmark = 0; landmark < self->landmarks.count; landmark++)
            self->goal_distances[landmark] =
                MIN(self->goal_distances[landmark], distances[landmark] + length);
        self->states[hops[i].to].sees_goal = self->search;
    }
}

static inline double straight_to_goal(const PreparedMap *self, const WaypointState *state)
{
    return cost_in_steps(
        heuristic_estimate(&self->heuristic, NO_CELL, (Point){state->x, state->y}));
}

static inline void take_hop(PreparedMap *self, Waypoint from, double so_far, Hop hop)
{
    WaypointState *state = &self->states[hop.to];
    double cost = so_far + waypoints_length(&self->graph, hop);
    if (state->search == self->search && state->cost <= cost)
        return;
    double straight = straight_to_goal(self, state);
    double around = landmarks_estimate(&self->landmarks, landmarks_of(&self->landmarks, hop.to),
                                       self->goal_distances);
    state->search = self->search;
    state->parent = from;
    state->came = hop.last;
    state->is_visited = false;
    state->cost = cost;
    queue_push(&self->queue, queue_key_of(cost + MAX(straight, around)), hop.to);
}

static inline void visit(PreparedMap *self, Waypoint waypoint, WaypointState *state)
{
    enum { AT_ONCE = 16 };
    const Waypoints *graph = &self->graph;
    const Jumps *jumps = &graph->jumps;
    const Hop *hop = graph->hops + graph->first_hops[waypoint];
    const Hop *end = graph->hops + graph->first_hops[waypoint + 1];
    unsigned onward = jumps->ahead[state->came] | jumps->forced[state->came][state->around];
    if (state->cost == 0) /* the start itself */
        onward = UINT8_MAX;
    state->is_visited = true;
    while (hop < end) {
        /*
         * First picks the hops that lead onward, without a branch. Then prefetches for all of them
         * together, since each is likely to miss the cache.
         */
        Hop kept[AT_ONCE];
        size_t count = 0;
        for (; hop < end && count < AT_ONCE; hop++) {
            kept[count] = *hop;
            count += onward >> hop->first & 1;
        }
        for (size_t i = 0; i < count; i++) {
            __builtin_prefetch(&self->states[kept[i].to]);
            __builtin_prefetch(graph->hops + graph->first_hops[kept[i].to]);
            landmarks_prefetch(&self->landmarks, kept[i].to);
        }
        for (size_t i = 0; i < count; i++)
            take_hop(self, waypoint, state->cost, kept[i]);
    }
}

/* The last waypoint of the best way, or NO_WAYPOINT if there is none. */
static Waypoint search(PreparedMap *self, Cell start, Cell goal)
{
    join(self, start, &self->start_hops);
    join(self, goal, &self->goal_hops);
    const Hop *first = BUFFER_ITEMS(&self->start_hops, Hop);
    if (!self->start_hops.size || !self->goal_hops.size ||
        self->landmarks.regions[first->to] !=
            self->landmarks.regions[BUFFER_ITEMS(&self->goal_hops, Hop)->to])
        return NO_WAYPOINT;
    self->search++;
    queue_clear(&self->queue);
    aim_at(self, goal);
    for (size_t i = 0; i < BUFFER_COUNT(&self->start_hops, Hop); i++)
        take_hop(self, NO_WAYPOINT, 0, first[i]);
    for (size_t turn = 0; !queue_is_empty(&self->queue) && !task_interrupted(self->task, turn);
         turn++) {
        Waypoint waypoint = queue_pop(&self->queue);
        WaypointState *state = &self->states[waypoint];
        /*
         * From here one hop leads to the goal, so the estimate was exact and no other way is
         * better.
         */
        if (state->sees_goal == self->search)
            return waypoint;
        if (!state->is_visited)
            visit(self, waypoint, state);
    }
    return NO_WAYPOINT;
}

/* A path that is being laid from its goal back to its start. */
typedef struct {
    const Grid *grid;
    Buffer *cells; /* NULL if only its moves are counted */
    Cell end;
    uint32_t straight, diagonal;
} BackwardPath;

static void lay_line(BackwardPath *path, unsigned direction, uint32_t steps)
{
    Cell offset = path->grid->offsets[direction];
    *(direction > NORTH ? &path->diagonal : &path->straight) += steps;
    Cell *cells = path->cells ? (void *)buffer_reserve(path->cells, steps * sizeof(Cell)) : NULL;
    for (uint32_t i = 0; cells && i < steps; i++)
        cells[i] = path->end + (i + 1) * offset;
    if (cells)
        path->cells->size += steps * sizeof(Cell);
    path->end += steps * offset;
}

static void lay_hop_to(BackwardPath *path, Cell cell)
{
    Lines lines = lines_between(path->grid, path->end, cell);
    lay_line(path, lines.directions[0], lines.steps[0]);
    lay_line(path, lines.directions[1], lines.steps[1]);
}

/* Backwards along the hop from `cell` to the path's end. */
static void lay_hop_from(BackwardPath *path, Cell cell)
{
    Lines lines = lines_between(path->grid, cell, path->end);
    lay_line(path, jumps_back(lines.directions[1]), lines.steps[1]);
    lay_line(path, jumps_back(lines.directions[0]), lines.steps[0]);
}

static void lay_hops(const PreparedMap *self, Waypoint last, BackwardPath *path)
{
    /* The goal's hop was found by scanning from the goal, so it already runs backwards. */
    lay_hop_to(path, self->graph.cells[last]);
    for (Waypoint at = last; (at = self->states[at].parent) != NO_WAYPOINT;)
        lay_hop_from(path, self->graph.cells[at]);
}

bool prepared_map_solve(PreparedMap *self, Cell start, Cell goal, bool wants_path,
                        Solution *solution)
{
    const Grid *grid = &self->maze->grid;
    BackwardPath path = {grid, wants_path ? &self->cells : NULL, goal};
    *solution = (Solution){self->solver, .shortest = true};
    self->cells.size = 0;
    buffer_append(&self->cells, &goal, sizeof goal);
    if (is_open(grid, goal, lines_between(grid, goal, start))) {
        lay_hop_to(&path, start);
    } else if (!is_open(grid, start, lines_between(grid, start, goal))) {
        Waypoint last = search(self, start, goal);
        if (last == NO_WAYPOINT)
            return task_ok(self->task);
        lay_hops(self, last, &path);
    }
    lay_hop_from(&path, start);
    if (!task_ok(self->task))
        return false;
    uint32_t steps = path.straight + path.diagonal;
    CostSum sum =
        cost_has_sqrt2_diagonals(grid) ? (CostSum){path.straight, path.diagonal} : (CostSum){steps};
    solution->outcome = OUTCOME_SOLVED;
    solution->cost = cost_sum_total(sum) * cost_of_entering(self->maze, goal);
    solution->path = (Path){wants_path ? BUFFER_ITEMS(&self->cells, Cell) : NULL, steps + 1};
    if (wants_path)
        path_reverse(solution->path);
    return true;
}
