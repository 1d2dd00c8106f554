/*
 * A hop is found by walking from a tile in each direction, and looking down the branches on the
 * way. To make that look a single read, every tile first gets its four *sights*: how far it is to
 * the next waypoint in each straight direction.
 */
#include "solve/prepared/waypoints.h"

/* Every so many rows and columns are all waypoints, so that a sight fits in its 16 bits. */
#define LONGEST_LINE 2048

static void mark_waypoints(const Grid *grid, Waypoints *self, Buffer *cells)
{
    const Jumps *jumps = &self->jumps;
    uint8_t turns[UINT8_MAX + 1] = {0};
    for (unsigned around = 0; around <= UINT8_MAX; around++)
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++)
            turns[around] |= jumps->forced[direction][around] != 0;
    for (uint32_t y = 0, cell = 0; y < grid->height; y++) {
        for (uint32_t x = 0; x < grid->width; x++, cell++) {
            bool is_waypoint = turns[jumps->around[cell]] || x % LONGEST_LINE == LONGEST_LINE - 1 ||
                               y % LONGEST_LINE == LONGEST_LINE - 1;
            self->is_waypoint[cell] = is_waypoint;
            if (is_waypoint) {
                self->nodes[cell] = (Node)BUFFER_COUNT(cells, Cell);
                buffer_append(cells, &cell, sizeof cell);
            }
        }
    }
}

/* The neighbour in that direction must have been measured already. */
static inline void measure_sight(const Waypoints *self, Cell cell, unsigned direction)
{
    unsigned sight = 0;
    if (self->jumps.open[cell] & BIT(direction)) {
        Cell next = cell + self->jumps.offsets[direction];
        unsigned beyond = self->sights[next][direction];
        sight = self->is_waypoint[next] ? 1 : beyond + (beyond > 0);
    }
    self->sights[cell][direction] = (uint16_t)sight;
}

/* A hop of `steps` moves in the `first` direction, and then `further` in the `last`. */
static inline void add_hop(const Waypoints *self, Buffer *hops, Cell to, unsigned first,
                           unsigned steps, unsigned last, unsigned further)
{
    const Jumps *jumps = &self->jumps;
    Link hop = {self->nodes[to], BIT(first),
                jumps->ahead[last] | jumps->forced[last][jumps->around[to]],
                steps * jumps->lengths[first] + further};
    buffer_append(hops, &hop, sizeof hop);
}

/*
 * Walks in one direction, and adds a hop for each waypoint that is seen down a branch. One that is
 * no nearer than an earlier one on the same side is skipped: the way through that is as good.
 */
static void scan_with_branches(const Waypoints *self, Cell cell, unsigned direction, Buffer *hops)
{
    const Jumps *jumps = &self->jumps;
    unsigned both = jumps->branches[direction];
    unsigned branches[] = {bits_first(both), bits_nth(both, 1)};
    /* A sight of 0 means that there is none. Less 1, it wraps round to be farther than any. */
    unsigned nearest[] = {self->sights[cell][branches[0]] - 1U,
                          self->sights[cell][branches[1]] - 1U};
    for (unsigned steps = 1; jumps->open[cell] & BIT(direction); steps++) {
        cell += jumps->offsets[direction];
        if (self->is_waypoint[cell]) {
            add_hop(self, hops, cell, direction, steps, direction, 0);
            return;
        }
        for (size_t i = 0; i < COUNT_OF(branches); i++) {
            unsigned sight = self->sights[cell][branches[i]];
            if (sight - 1 >= nearest[i])
                continue;
            nearest[i] = sight - 1;
            add_hop(self, hops, cell + sight * jumps->offsets[branches[i]], direction, steps,
                    branches[i], sight);
        }
    }
}

void waypoints_scan(const Waypoints *self, Cell from, Buffer *hops)
{
    FOR_EACH_DIRECTION (direction, self->jumps.open[from]) {
        if (self->jumps.branches[direction]) {
            scan_with_branches(self, from, direction, hops);
            continue;
        }
        unsigned sight = self->sights[from][direction];
        if (sight)
            add_hop(self, hops, from + sight * self->jumps.offsets[direction], direction, sight,
                    direction, 0);
    }
}

bool waypoints_create(Task *task, const Maze *maze, Waypoints *self, Network *network)
{
    uint32_t size = maze->grid.size;
    Buffer cells = {.task = task}, hops = {.task = task};
    *self = (Waypoints){.is_waypoint = task_alloc(task, size, 1),
                        .nodes = task_alloc(task, size, sizeof *self->nodes),
                        .sights = task_alloc(task, size, sizeof *self->sights)};
    if (!task_ok(task) || !jumps_create(task, maze, &self->jumps))
        return false;
    mark_waypoints(&maze->grid, self, &cells);
    for (Cell cell = 0; cell < size && !task_interrupted(task, cell); cell++) {
        measure_sight(self, cell, WEST);
        measure_sight(self, cell, NORTH);
        measure_sight(self, size - 1 - cell, EAST);
        measure_sight(self, size - 1 - cell, SOUTH);
    }
    uint32_t count = (uint32_t)BUFFER_COUNT(&cells, Cell);
    *network = (Network){&maze->grid, count, BUFFER_ITEMS(&cells, Cell),
                         task_zalloc(task, (size_t)count + 1, sizeof(uint32_t)), .least_step = 1};
    buffer_reserve(&hops, (size_t)count * maze->grid.direction_count * sizeof(Link));
    for (Node i = 0;
         i < count && task_ok(task) && !task_interrupted_within(task, 64 * (size_t)i, 64); i++) {
        waypoints_scan(self, network->cells[i], &hops);
        network->first_links[i + 1] = (uint32_t)BUFFER_COUNT(&hops, Link);
    }
    network->links = BUFFER_ITEMS(&hops, Link);
    return task_ok(task);
}
