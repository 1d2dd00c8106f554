/*
 * A lock is worth having only if its door cannot be avoided and its key is out of the way. If the
 * maze has enough natural places for that, its walls stay as they are. Otherwise:
 *
 *   spaced_doors_choose   spreads the doors along the way
 *   zones_divide          finds what lies between them, and closes the ways round each
 *   hide_keys             puts each key in the zone before its door
 *
 * That could cut through a dungeon's room or a bridge, and the shortest way may be too short. In
 * those cases the loops of `braid` are first taken out, so that doors can be found with no way
 * round them. Each loop that lies within one zone is then put back. A perfect maze has nothing to
 * close, but its branches can be moved.
 *
 * Nothing here is random.
 */
#include "transform/locks/place_locks.h"

#include "grid/tiles.h"
#include "transform/locks/hide_keys.h"
#include "transform/locks/loops.h"
#include "transform/locks/move_branches.h"
#include "transform/locks/natural_locks.h"

static bool connect_if_tiles(Task *task, Grid *grid)
{
    return grid_can(grid, GRID_HAS_THIN_WALLS) || tiles_connect(task, grid, grid->rule);
}

/* A dungeon lists the tiles of each door together. This leaves only the first of each. */
static void narrow_doors(const Maze *maze, const Grid *grid)
{
    for (uint32_t i = 0; i < maze->door_count; i++) {
        Cell tile = maze->doors[i];
        if (i % maze->door_width && tile != maze->start && tile != maze->goals[0])
            grid->inside[tile] = 0;
    }
}

/*
 * Fills `moves` with the maze's grid, its doors made one tile wide. The way follows that or, where
 * diagonal moves reach nothing more, a copy in `walked` without them. So a level whose floor is
 * joined by four moves stays so.
 */
static bool find_way(Task *task, const Maze *maze, Grid *moves, Grid *walked, Way *way)
{
    if (!grid_copy(task, &maze->grid, moves))
        return false;
    narrow_doors(maze, moves);
    if (!connect_if_tiles(task, moves) || !way_find(task, moves, maze->start, maze->goals[0], way))
        return false;
    if (!moves->rule.diagonals)
        return true;
    Way straight;
    if (!grid_copy(task, moves, walked) || !tiles_connect(task, walked, (Rule){0}) ||
        !way_find(task, walked, maze->start, maze->goals[0], &straight))
        return false;
    if (straight.from_start.reached < way->from_start.reached) {
        way_free(&straight);
        return true;
    }
    way_free(way);
    *way = straight;
    return true;
}

typedef enum { BY_CLOSING, WITHOUT_LOOPS } Method;

/* The doors that a method has room for, up to `count`. Any loops stay out. */
typedef struct {
    Grid moves, walked;
    Way way;
    DoorStops doors;
} Plan;

static bool make_plan(Task *task, Maze *maze, Method method, unsigned count, Plan *plan)
{
    if (method == WITHOUT_LOOPS)
        loops_take_out(maze);
    return find_way(task, maze, &plan->moves, &plan->walked, &plan->way) &&
           spaced_doors_choose(task, maze, &plan->moves, &plan->way, method == BY_CLOSING, count,
                               &plan->doors);
}

/* Lowers `count` to what the method has room for, and leaves the maze as it was. */
static bool try_method(Task *task, Maze *maze, Method method, unsigned *count)
{
    Plan plan;
    if (!make_plan(task, maze, method, *count, &plan))
        return false;
    *count = plan.doors.count;
    way_free(&plan.way);
    loops_put_back(maze, NULL, NULL);
    return connect_if_tiles(task, &maze->grid);
}

static bool apply_method(Task *task, Maze *maze, Method method, unsigned *count, Trace *trace)
{
    Plan plan;
    Cell doors[MAX_KEYS];
    Zone *zones = make_plan(task, maze, method, *count, &plan)
                      ? zones_divide(task, maze, &plan.way, plan.doors, trace)
                      : NULL;
    if (!zones)
        return false;
    *count = plan.doors.count;
    for (unsigned i = 0; i < *count; i++)
        doors[i] = plan.way.cells[plan.doors.stops[i]];
    way_free(&plan.way);
    loops_put_back(maze, zones, trace);
    return connect_if_tiles(task, &maze->grid) && hide_keys(task, maze, zones, doors, count);
}

/* Takes the method that gives more locks, or the first on a tie, unless neither adds one. */
static bool add_places(Task *task, Maze *maze, unsigned wanted, unsigned *placed, Trace *trace)
{
    bool may_close = !maze->rooms && !maze->grid.crossings;
    unsigned by_closing = may_close ? wanted : 0, without_loops = wanted;
    if ((may_close && !try_method(task, maze, BY_CLOSING, &by_closing)) ||
        (by_closing < wanted && !try_method(task, maze, WITHOUT_LOOPS, &without_loops)))
        return false;
    if (MAX(by_closing, without_loops) <= *placed)
        return true;
    *placed = MAX(by_closing, without_loops);
    return apply_method(task, maze, by_closing == *placed ? BY_CLOSING : WITHOUT_LOOPS, placed,
                        trace);
}

bool locks_place(Task *task, Maze *maze, unsigned count, Trace *trace)
{
    if (count == 0)
        return true;
    maze->locks = task_alloc(task, (size_t)count * MAX(maze->door_width, 1), sizeof(Lock));
    if (!maze->locks || (maze->door_width <= 1 && !natural_locks_place(task, maze, count)))
        return false;
    unsigned placed = maze->lock_count;
    if (placed < count && !add_places(task, maze, count, &placed, trace))
        return false;
    unsigned moved = 0;
    if (placed < count && grid_can(&maze->grid, GRID_HAS_THIN_WALLS) && !maze->loops.size &&
        !maze->grid.crossings && !move_branches(task, maze, count, &moved, trace))
        return false;
    if (moved) {
        maze->lock_count = placed = 0;
        if (!add_places(task, maze, count, &placed, trace))
            return false;
    }
    if (placed < count)
        task_warn(task, NOTICE("too_few_locks", .parameter = "locks", .count = placed),
                  "There is room for only %u of the %u locks: each needs a passage on the way to "
                  "the goal, and a side passage for its key. Try a larger maze, or ends that are "
                  "farther apart.",
                  placed, count);
    return task_ok(task);
}
