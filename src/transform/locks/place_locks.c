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
 * `moves` is the maze's grid with its doors one tile wide, and `walked` the one that the way
 * follows. That has four moves if they reach as much, so that the floor stays joined by them.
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

/* A lock for each tile of each door. Their keys come later. */
static void lock_doors(Maze *maze, const Way *way, DoorStops doors, Zone *zones)
{
    maze->lock_count = 0;
    for (unsigned number = 0; number < doors.count; number++) {
        const Cell *tiles = &way->cells[doors.stops[number]];
        for (uint32_t i = 0; i < maze->door_count; i++)
            if (maze->doors[i] == *tiles)
                tiles = &maze->doors[i - i % maze->door_width];
        for (uint32_t i = 0; i < MAX(maze->door_width, 1); i++) {
            maze->locks[maze->lock_count++] = (Lock){tiles[i], NO_CELL, number};
            zones[tiles[i]] = (Zone)(2 * number + 1);
        }
    }
}

/* The first cell with the longest detour, of those from zone `first` to `last` that are free. */
static Cell best_for_key(const Maze *maze, const Way *way, const Zone *zones, Zone first, Zone last)
{
    Cell best = NO_CELL;
    for (Cell cell = 0; cell < maze->grid.size; cell++)
        if (zones[cell] >= first && zones[cell] <= last && zones[cell] % 2 == 0 &&
            (best == NO_CELL || way_detour(way, cell) > way_detour(way, best)) &&
            !is_crossing(&maze->grid, cell) && !maze_keys_at(maze, cell) && cell != maze->start)
            best = cell;
    return best;
}

/* A zone with no side passage leaves its key in an earlier one. */
static bool hide_keys(Task *task, Maze *maze, const Zone *zones, unsigned count)
{
    Way way;
    if (!way_find(task, &maze->grid, maze->start, maze->goals[0], &way))
        return false;
    for (unsigned number = 0; number < count && task_continue(task); number++) {
        Zone zone = (Zone)(2 * number);
        Cell key = best_for_key(maze, &way, zones, zone, zone);
        if (key == NO_CELL || way_detour(&way, key) < LEAST_DETOUR)
            key = best_for_key(maze, &way, zones, 0, zone);
        for (Lock *lock = maze->locks; lock < maze->locks + maze->lock_count; lock++)
            lock->key = lock->number == number ? key : lock->key;
    }
    way_free(&way);
    return task_ok(task);
}

/*
 * Finds the number of doors that there is room for, up to `count`. Only if `acts` does it place
 * them and change the maze.
 */
static bool make_places(Task *task, Maze *maze, bool may_close, bool acts, unsigned *count,
                        Trace *trace)
{
    Grid moves, walked;
    Way way;
    DoorStops doors;
    Zone *zones = NULL;
    if (!may_close)
        loops_take_out(maze);
    if (!find_way(task, maze, &moves, &walked, &way) ||
        !spaced_doors_choose(task, maze, &moves, &way, may_close, *count, &doors))
        return false;
    *count = doors.count;
    if (acts) {
        zones = zones_divide(task, maze, &way, doors, trace);
        if (!zones)
            return false;
        lock_doors(maze, &way, doors, zones);
    }
    way_free(&way);
    loops_put_back(maze, zones, trace);
    return connect_if_tiles(task, &maze->grid) && (!zones || hide_keys(task, maze, zones, *count));
}

/* Of the two methods, takes the one that gives more locks, and the first on a tie. */
static bool add_places(Task *task, Maze *maze, unsigned wanted, unsigned *placed, Trace *trace)
{
    const Grid *grid = &maze->grid;
    bool may_close = !maze->rooms && !grid->crossings;
    unsigned by_closing = may_close ? wanted : 0, without_loops = wanted;
    if ((may_close && !make_places(task, maze, true, false, &by_closing, NULL)) ||
        (by_closing < wanted && !make_places(task, maze, false, false, &without_loops, NULL)))
        return false;
    if (MAX(by_closing, without_loops) <= *placed)
        return true;
    *placed = MAX(by_closing, without_loops);
    return make_places(task, maze, by_closing == *placed, true, placed, trace);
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
