/*
 * A query of a map that was reduced to its junctions; see junctions.h.
 *
 * It climbs from each end, by the arcs that cells had when they were taken out. Either the two
 * climbs meet, or each comes to the network at up to three nodes, and A* crosses between those. The
 * cheapest of these ways is a best one. For its cells, each arc is halved until it is single moves.
 */
#include "solve/prepared/map_search.h"

#include <math.h>

/* Also what to add to an arc of a climb, without carry, for the one that the path walks. */
typedef enum { FROM_START, FROM_GOAL } End;

/* A cell that a climb has come to. A climb lists them by rank, so the first is its end. */
typedef struct {
    Cell cell;
    uint32_t rank;
    uint32_t before; /* the earlier stop that it was reached from */
    uint32_t arc;    /* between the two, in the direction of the path */
    double cost;     /* between it and the end */
} Stop;

typedef struct {
    const Stop *stops;
    size_t count;
} Climb;

/* Only the few stops that have not been left yet can have a rank as high. */
static void add_stop(Buffer *list, Stop stop)
{
    Stop *stops = BUFFER_ITEMS(list, Stop);
    size_t count = BUFFER_COUNT(list, Stop), place = count;
    while (stops[place - 1].rank > stop.rank)
        place--;
    if (stops[place - 1].rank == stop.rank) {
        if (stop.cost < stops[place - 1].cost)
            stops[place - 1] = stop;
    } else if (buffer_append(list, &stop, sizeof stop)) {
        stops = BUFFER_ITEMS(list, Stop);
        for (; count > place; count--)
            stops[count] = stops[count - 1];
        stops[place] = stop;
    }
}

/* Also lists the nodes that it comes to, as links. */
static Climb climb(MapSearch *self, End end, Cell cell, Buffer *links)
{
    const Arc *arcs = self->map->junctions.arcs;
    const CellArcs *cells = self->map->junctions.cells;
    Buffer *list = &self->climbs[end];
    list->size = links->size = 0;
    buffer_append(list, &(Stop){cell, cells[cell].rank}, sizeof(Stop));
    for (uint32_t i = 0; i < BUFFER_COUNT(list, Stop) && !task_interrupted(self->task, i); i++) {
        Stop stop = BUFFER_ITEMS(list, Stop)[i];
        if (stop.rank >= FIRST_NODE_RANK) {
            Link link = {stop.rank - FIRST_NODE_RANK, ANY_WAY, ANY_WAY, stop.cost};
            buffer_append(links, &link, sizeof link);
            continue;
        }
        for (uint32_t arc = cells[stop.cell].first_arc; arc != NO_ARC; arc = arcs[arc].next)
            add_stop(list, (Stop){arcs[arc].to, cells[arcs[arc].to].rank, i, arc ^ end,
                                  stop.cost + arcs[arc ^ end].length});
    }
    return (Climb){BUFFER_ITEMS(list, Stop), BUFFER_COUNT(list, Stop)};
}

/* The cell at which it is cheapest to change from one climb to the other, or NO_CELL. */
static Cell best_meeting(Climb one, Climb other, double *cost)
{
    Cell best = NO_CELL;
    for (size_t i = 0, j = 0; i < one.count && j < other.count;) {
        Stop a = one.stops[i], b = other.stops[j];
        if (a.rank == b.rank && a.cost + b.cost < *cost) {
            *cost = a.cost + b.cost;
            best = a.cell;
        }
        i += a.rank <= b.rank;
        j += b.rank <= a.rank;
    }
    return best;
}

/* Appends the cells of an arc in the order that leads to that end, less the first. */
static void lay_arc(MapSearch *self, uint32_t arc, End towards)
{
    const Arc *arcs = self->map->junctions.arcs;
    Buffer *later = &self->arcs;
    unsigned is_backwards = towards == FROM_START;
    for (later->size = 0;;) {
        for (; arcs[arc].halves[0] != NO_ARC; arc = arcs[arc].halves[is_backwards])
            buffer_append(later, &arcs[arc].halves[!is_backwards], sizeof arc);
        buffer_append(&self->cells, &arcs[arc ^ is_backwards].to, sizeof(Cell));
        if (!later->size)
            return;
        later->size -= sizeof arc;
        arc = BUFFER_ITEMS(later, uint32_t)[BUFFER_COUNT(later, uint32_t)];
    }
}

/* From one of its stops down to its end. */
static void lay_climb(MapSearch *self, Climb climb, End end, Cell top)
{
    size_t at = climb.count - 1;
    while (climb.stops[at].cell != top)
        at--;
    for (; at > 0; at = climb.stops[at].before)
        lay_arc(self, climb.stops[at].arc, end);
}

/* From the last node of the way across back to its first, whose cell it returns. */
static Cell lay_way_across(MapSearch *self, Node last)
{
    const Cell *cells = self->map->network.cells;
    for (Node parent = 0; (parent = self->across.states[last].parent) != NO_NODE; last = parent)
        lay_arc(self, junctions_arc(&self->map->junctions, cells[parent], cells[last]), FROM_START);
    return cells[last];
}

static Path path_so_far(const MapSearch *self)
{
    return (Path){BUFFER_ITEMS(&self->cells, Cell), (uint32_t)BUFFER_COUNT(&self->cells, Cell)};
}

void junction_path_find(MapSearch *self, Cell start, Cell goal, bool wants_path, Solution *solution)
{
    const Maze *maze = self->map->maze;
    double cost = HUGE_VAL;
    Climb first = climb(self, FROM_START, start, &self->across.start_links);
    Climb second = climb(self, FROM_GOAL, goal, &self->across.goal_links);
    Cell top = best_meeting(first, second, &cost);
    Node last = network_search_run(&self->across, goal, &cost);
    top = last == NO_NODE ? top : self->map->network.cells[last];
    if (top == NO_CELL || !first.stops || !second.stops || !task_ok(self->task))
        return;
    /* Where all moves cost 1, the cost is the steps. Any other is summed as for a single search. */
    if (!wants_path && !maze->terrain && !cost_varies(maze)) {
        solution->path.length = (uint32_t)cost + 1;
        solution->cost = cost;
        return;
    }
    self->cells.size = 0;
    buffer_append(&self->cells, &top, sizeof top);
    lay_climb(self, first, FROM_START, last == NO_NODE ? top : lay_way_across(self, last));
    path_reverse(path_so_far(self));
    lay_climb(self, second, FROM_GOAL, top);
    if (task_ok(self->task)) {
        solution->path = path_so_far(self);
        solution->cost = cost_of_path(maze, solution->path);
    }
}
