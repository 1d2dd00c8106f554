/*
 * A door goes in a plain passage of the way that no branch leads past. Its key is anchored before
 * it and after the door before, so the locks can be opened in order. Of the cells there, the key
 * takes the one with the longest detour.
 */
#include "transform/locks/natural_locks.h"

#include "transform/locks/way.h"

/* A cell of the way, and what is known of the cells anchored to it. */
typedef struct {
    Cell cell;
    Cell key;        /* the one with the longest detour */
    uint32_t detour; /* of that one */
    uint32_t bypass; /* the greatest anchor among their neighbours */
    bool may_be_door;
} Stop;

static bool measure_branches(Task *task, const Grid *grid, const Way *way, Stop *stops)
{
    for (uint32_t i = 0; i < way->from_start.reached && !task_interrupted(task, i); i++) {
        Cell cell = way->order[i];
        Stop *stop = &stops[way->anchors[cell]];
        if (way_detour(way, cell) > stop->detour && !is_crossing(grid, cell)) {
            stop->key = cell;
            stop->detour = way_detour(way, cell);
        }
        FOR_EACH_DIRECTION (direction, grid->open[cell])
            stop->bypass = MAX(stop->bypass, way->anchors[grid_neighbor(grid, cell, direction)]);
    }
    return task_ok(task);
}

static void find_doors(const Maze *maze, const Way *way, Stop *stops)
{
    /* A room's own door is the place for a lock, unless a diagonal move could get past it. */
    bool only_doors = maze->rooms && !maze->grid.rule.diagonals;
    for (uint32_t i = 0; only_doors && i < maze->door_count; i++) {
        uint32_t index = way->from_start.distance[maze->doors[i]];
        if (index < way->count && way->cells[index] == maze->doors[i])
            stops[index].may_be_door = true;
    }
    for (uint32_t index = 0, bypass = 0; index < way->count; index++) {
        Stop *stop = &stops[index];
        stop->cell = way->cells[index];
        stop->may_be_door =
            (stop->may_be_door || !only_doors) && bypass <= index && index + 1 < way->count &&
            bits_count(maze->grid.open[stop->cell]) == 2 && !is_crossing(&maze->grid, stop->cell);
        bypass = MAX(bypass, stop->bypass);
    }
}

/*
 * Walks the way and takes up to `most` doors, each as soon as a key with at least that detour lies
 * before it. Returns how many it took.
 */
static unsigned choose(const Way *way, const Stop *stops, uint32_t least_detour, unsigned most,
                       Lock *locks)
{
    const Stop *best = NULL;
    unsigned count = 0;
    for (const Stop *stop = stops; stop < stops + way->count && count < most; stop++) {
        if (best && stop->may_be_door) {
            locks[count] = (Lock){stop->cell, best->key, count};
            count++;
            best = NULL;
        } else if (stop->detour >= least_detour && (!best || stop->detour > best->detour)) {
            best = stop;
        }
    }
    return count;
}

bool natural_locks_place(Task *task, Maze *maze, unsigned wanted)
{
    Way way;
    if (!way_find(task, &maze->grid, maze->start, maze->goals[0], &way))
        return false;
    Stop *stops = way.count ? task_zalloc(task, way.count, sizeof(Stop)) : NULL;
    if (stops && measure_branches(task, &maze->grid, &way, stops)) {
        find_doors(maze, &way, stops);
        /* As many as there can be. A binary search then makes their shortest detour longest. */
        uint32_t detour = LEAST_DETOUR;
        unsigned count = choose(&way, stops, detour, wanted, maze->locks);
        for (uint32_t step = 1U << 28; step && count && task_continue(task); step /= 2)
            detour += choose(&way, stops, detour + step, count, maze->locks) == count ? step : 0;
        maze->lock_count = choose(&way, stops, detour, count, maze->locks);
    }
    task_free(task, stops);
    way_free(&way);
    return task_ok(task);
}
