/* A door goes where no way leads round it, and its key in the deepest side passage before it. */
#include "transform/place_locks.h"

#include "grid/flood.h"

/* A place on the shortest way. */
typedef struct {
    Cell cell;
    Cell key; /* of the cells that are nearest to this place, the one that is most out of the way */
    uint32_t detour; /* the steps that it adds */
    uint32_t bypass; /* the last place that a way from those cells comes out at */
    bool may_be_door;
} Stop;

typedef struct {
    Task *task;
    Maze *maze;
    Flood from_start, from_goal;
    Stop *stops;
    uint32_t count;
} Way;

static void follow_way(const Way *way)
{
    const Grid *grid = &way->maze->grid;
    const uint32_t *left = way->from_goal.distance;
    Cell cell = way->maze->start;
    for (uint32_t place = 0; place < way->count; place++) {
        way->stops[place] = (Stop){cell};
        Cell next = cell;
        FOR_EACH_DIRECTION (direction, grid->open[cell])
            if (next == cell && left[grid_neighbor(grid, cell, direction)] < left[cell])
                next = grid_neighbor(grid, cell, direction);
        cell = next;
    }
}

static bool is_crossing(const Grid *grid, Cell cell)
{
    return grid->crossings && grid->crossings[cell];
}

/* Spreads from the whole way at once, so that every cell hangs from one of its places. */
static bool survey_sides(const Way *way)
{
    const Grid *grid = &way->maze->grid;
    uint32_t *hangs_from = task_alloc(way->task, grid->size, sizeof *hangs_from);
    Cell *queue = way->from_goal.order;
    if (!hangs_from)
        return false;
    memset(hangs_from, UINT8_MAX, grid->size * sizeof *hangs_from);
    uint32_t queued = 0;
    for (; queued < way->count; queued++) {
        queue[queued] = way->stops[queued].cell;
        hangs_from[queue[queued]] = queued;
    }
    for (uint32_t i = 0; i < queued && !task_interrupted(way->task, i); i++) {
        Cell cell = queue[i];
        Stop *stop = &way->stops[hangs_from[cell]];
        uint32_t detour =
            way->from_start.distance[cell] + way->from_goal.distance[cell] - (way->count - 1);
        if (detour > stop->detour && !is_crossing(grid, cell)) {
            stop->key = cell;
            stop->detour = detour;
        }
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (hangs_from[next] == UNREACHED) {
                hangs_from[next] = hangs_from[cell];
                queue[queued++] = next;
            }
            stop->bypass = MAX(stop->bypass, hangs_from[next]);
        }
    }
    task_free(way->task, hangs_from);
    return task_ok(way->task);
}

static void find_doors(const Way *way)
{
    const Maze *maze = way->maze;
    /* A room's own door is the place for a lock, unless a diagonal move could get past it. */
    bool only_doors = maze->rooms && !maze->grid.rule.diagonals;
    for (uint32_t i = 0; only_doors && i < maze->door_count; i++) {
        uint32_t place = way->from_start.distance[maze->doors[i]];
        if (place < way->count && way->stops[place].cell == maze->doors[i])
            way->stops[place].may_be_door = true;
    }
    for (uint32_t place = 0, bypass = 0; place < way->count; place++) {
        Stop *stop = &way->stops[place];
        stop->may_be_door =
            (stop->may_be_door || !only_doors) && bypass <= place && place + 1 < way->count &&
            bits_count(maze->grid.open[stop->cell]) == 2 && !is_crossing(&maze->grid, stop->cell);
        bypass = MAX(bypass, stop->bypass);
    }
}

/* Takes up to `most` doors, each as soon as a key with such a detour lies before it. */
static unsigned choose(const Way *way, uint32_t least_detour, unsigned most, Lock *locks)
{
    const Stop *best = NULL;
    unsigned count = 0;
    for (const Stop *stop = way->stops; stop < way->stops + way->count && count < most; stop++) {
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

/* As many as there can be, with the shortest of their detours as long as it can be. */
static void choose_best(const Way *way, unsigned wanted)
{
    Maze *maze = way->maze;
    uint32_t detour = 2;
    unsigned count = choose(way, detour, wanted, maze->locks);
    for (uint32_t step = 1U << 28; step && count && task_continue(way->task); step /= 2)
        detour += choose(way, detour + step, count, maze->locks) == count ? step : 0;
    maze->lock_count = choose(way, detour, count, maze->locks);
}

bool locks_place(Task *task, Maze *maze, unsigned count)
{
    if (count == 0)
        return true;
    const Grid *grid = &maze->grid;
    Way way = {task, maze};
    maze->locks = task_alloc(task, count, sizeof(Lock));
    if (!maze->locks || !flood_create(task, grid, grid->open, &way.from_start) ||
        !flood_create(task, grid, grid->open, &way.from_goal) ||
        !flood_from(&way.from_start, maze->start) || !flood_from(&way.from_goal, maze->goals[0]))
        return false;
    if (way.from_goal.distance[maze->start] != UNREACHED) {
        way.count = way.from_goal.distance[maze->start] + 1;
        way.stops = task_alloc(task, way.count, sizeof(Stop));
        if (!way.stops)
            return false;
        follow_way(&way);
        if (!survey_sides(&way))
            return false;
        find_doors(&way);
        choose_best(&way, count);
    }
    task_free(task, way.stops);
    flood_free(&way.from_start);
    flood_free(&way.from_goal);
    if (maze->lock_count < count)
        task_warn(task, NOTICE("too_few_locks", .parameter = "locks", .count = maze->lock_count),
                  "There is room for only %u of the %u locks: each needs a passage with no way "
                  "round it, and a side passage for its key. Try a larger maze, or fewer loops.",
                  maze->lock_count, count);
    return task_ok(task);
}
