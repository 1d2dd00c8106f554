/*
 * Answers many queries of one maze.
 *
 * The maze is reduced once to a network (network.h), which is given the distances of a few
 * landmarks (landmarks.h). A query links each of its ends to the network, crosses that by A*
 * (network_search.h), and lays the cells of the path along the links.
 *
 * Any maze can be reduced to its junctions (junctions.h). That does nothing for open floor, where
 * every cell is one. So tiles of equal cost are reduced instead to the corners of their walls
 * (waypoints.h), which is also cheap enough to do for a single query.
 */
#include "solve/prepared/prepared_map.h"

#include "solve/prepared/map_search.h"

/* Preparing takes about as long as this much work of a search, for each cell. */
#define BREADTH_FIRST_WORK_A_CELL 64
#define BY_COST_WORK_A_CELL 16

/* Junctions are of little use without landmarks, so they get at least those for this many. */
#define LEAST_SEARCHES 100

/* About the most that junctions and a search of them hold, for each move in the maze. */
#define BYTES_A_MOVE 72

/* Landmarks need sums of costs in which the least still counts. */
static bool has_moderate_costs(const Maze *maze)
{
    const Terrain *terrain = maze->terrain;
    return !cost_has_terrain(maze) || (terrain->least > 1 / MAX_TERRAIN_COST &&
                                       terrain->most * maze->grid.count < terrain->least * 0x1p50);
}

bool prepared_map_suits(const Maze *maze, const Solver *solver)
{
    return !maze->lock_count && !maze->via_count && has_moderate_costs(maze) &&
           (!solver || (solver == solver_named("jps") && jumps_suit(maze)));
}

/* They may take half, which leaves the rest for the results and for other requests. */
static bool junctions_fit(const Budget *budget, const Grid *grid)
{
    size_t room = budget->limit / 2, landmarks = landmarks_most_bytes(grid->count);
    return landmarks < room && junctions_count_moves(grid) <= (room - landmarks) / BYTES_A_MOVE;
}

bool prepared_map_pays(const Task *task, const Maze *maze, uint64_t work)
{
    uint64_t work_a_cell = cost_varies(maze) ? BY_COST_WORK_A_CELL : BREADTH_FIRST_WORK_A_CELL;
    return jumps_suit(maze) ||
           (work >= work_a_cell * maze->grid.size && junctions_fit(task->budget, &maze->grid));
}

const PreparedMap *prepared_map_create(Task *task, const Maze *maze, size_t searches)
{
    PreparedMap *self = task_alloc(task, 1, sizeof *self);
    if (!self)
        return NULL;
    self->maze = maze;
    self->has_waypoints = jumps_suit(maze);
    self->solver = self->has_waypoints ? solver_named("jps") : solver_usual(maze);
    bool is_reduced = self->has_waypoints
                          ? waypoints_create(task, maze, &self->waypoints, &self->network)
                          : junctions_create(task, maze, &self->junctions, &self->network);
    if (!self->has_waypoints)
        searches = MAX(searches, LEAST_SEARCHES);
    return is_reduced && landmarks_create(task, &self->network, searches, &self->landmarks) ? self
                                                                                            : NULL;
}

MapSearch *prepared_map_begin_search(Task *task, const PreparedMap *map)
{
    MapSearch *self = task_alloc(task, 1, sizeof *self);
    if (!self || !network_search_create(task, &map->network, &map->landmarks, &self->across))
        return NULL;
    self->task = task;
    self->map = map;
    self->cells = self->climbs[0] = self->climbs[1] = self->arcs = (Buffer){.task = task};
    return self;
}

bool prepared_map_solve(MapSearch *search, Cell start, Cell goal, bool wants_path,
                        Solution *solution)
{
    *solution = (Solution){search->map->solver, .shortest = true};
    (search->map->has_waypoints ? waypoint_path_find : junction_path_find)(search, start, goal,
                                                                           wants_path, solution);
    solution->outcome = solution->path.length ? OUTCOME_SOLVED : OUTCOME_NO_PATH;
    return task_ok(search->task);
}
