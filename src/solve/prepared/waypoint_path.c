/*
 * A query of a map that was reduced to its waypoints; see waypoints.h.
 *
 * One whose ends are joined by a single hop needs no more. Otherwise each end is linked to the
 * waypoints that it reaches in one hop, and A* crosses the network. The tiles of the path are then
 * laid along the hops, from the goal back to the start.
 */
#include "solve/prepared/map_search.h"

#include <math.h>
#include <stdlib.h>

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

/* Lists the hops from an end into the network. An end that is a waypoint has one, of no length. */
static void join(const Waypoints *waypoints, Cell end, Buffer *hops)
{
    hops->size = 0;
    if (waypoints->is_waypoint[end])
        buffer_append(hops, &(Link){waypoints->nodes[end], ANY_WAY, ANY_WAY}, sizeof(Link));
    else
        waypoints_scan(waypoints, end, hops);
}

/* The last waypoint of the best way, or NO_NODE if there is none. */
static Node search(MapSearch *self, Cell start, Cell goal)
{
    double cost = HUGE_VAL;
    join(&self->map->waypoints, start, &self->across.start_links);
    join(&self->map->waypoints, goal, &self->across.goal_links);
    return network_search_run(&self->across, goal, &cost);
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

static void lay_hops(const MapSearch *self, Node last, BackwardPath *path)
{
    const Cell *cells = self->map->network.cells;
    /* The goal's hop was found by scanning from the goal, so it already runs backwards. */
    lay_hop_to(path, cells[last]);
    for (Node at = last; (at = self->across.states[at].parent) != NO_NODE;)
        lay_hop_from(path, cells[at]);
}

void waypoint_path_find(MapSearch *self, Cell start, Cell goal, bool wants_path, Solution *solution)
{
    const Maze *maze = self->map->maze;
    const Grid *grid = &maze->grid;
    BackwardPath path = {grid, wants_path ? &self->cells : NULL, goal};
    self->cells.size = 0;
    buffer_append(&self->cells, &goal, sizeof goal);
    if (is_open(grid, goal, lines_between(grid, goal, start))) {
        lay_hop_to(&path, start);
    } else if (!is_open(grid, start, lines_between(grid, start, goal))) {
        Node last = search(self, start, goal);
        if (last == NO_NODE)
            return;
        lay_hops(self, last, &path);
    }
    lay_hop_from(&path, start);
    if (!task_ok(self->task))
        return;
    uint32_t steps = path.straight + path.diagonal;
    CostSum sum =
        cost_has_sqrt2_diagonals(grid) ? (CostSum){path.straight, path.diagonal} : (CostSum){steps};
    solution->cost = cost_sum_total(sum) * cost_of_entering(maze, goal);
    solution->path = (Path){wants_path ? BUFFER_ITEMS(&self->cells, Cell) : NULL, steps + 1};
    if (wants_path)
        path_reverse(solution->path);
}
