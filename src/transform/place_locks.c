/*
 * A lock is worth having only if its door cannot be avoided and its key is out of the way.
 *
 *   follow_path        lists the cells of the shortest path
 *   measure_branches   gives every other cell an anchor: the index of the path's cell nearest to
 *                      it. For each anchor it finds the cell with the longest detour, which is
 *                      the best place for a key, and how far ahead its branches rejoin the path
 *   find_doors         marks the plain passages of the path that no branch leads past
 *   choose_best        picks the doors and their keys
 *
 * Each key is anchored before its own door and after the last one, so the locks can be opened in
 * order. Nothing here is random.
 */
#include "transform/place_locks.h"

#include "grid/flood.h"

/* A cell of the shortest path, and what is known of the cells anchored to it. */
typedef struct {
    Cell cell;
    Cell key;        /* the one with the longest detour */
    uint32_t detour; /* the steps that fetching it adds to the path */
    uint32_t bypass; /* the greatest anchor among their neighbours */
    bool may_be_door;
} PathCell;

typedef struct {
    Task *task;
    Maze *maze;
    Flood from_start, from_goal;
    PathCell *cells;
    uint32_t count;
} LockPlacer;

static void follow_path(const LockPlacer *placer)
{
    const Grid *grid = &placer->maze->grid;
    const uint32_t *left = placer->from_goal.distance;
    Cell cell = placer->maze->start;
    for (uint32_t index = 0; index < placer->count; index++) {
        placer->cells[index] = (PathCell){cell};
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

/* A breadth-first search from all the path's cells at once. */
static bool measure_branches(const LockPlacer *placer)
{
    const Grid *grid = &placer->maze->grid;
    uint32_t *anchors = task_alloc(placer->task, grid->size, sizeof *anchors);
    Cell *queue = placer->from_goal.order;
    if (!anchors)
        return false;
    memset(anchors, UINT8_MAX, grid->size * sizeof *anchors);
    uint32_t queued = 0;
    for (; queued < placer->count; queued++) {
        queue[queued] = placer->cells[queued].cell;
        anchors[queue[queued]] = queued;
    }
    for (uint32_t i = 0; i < queued && !task_interrupted(placer->task, i); i++) {
        Cell cell = queue[i];
        PathCell *at = &placer->cells[anchors[cell]];
        uint32_t detour = placer->from_start.distance[cell] + placer->from_goal.distance[cell] -
                          (placer->count - 1);
        if (detour > at->detour && !is_crossing(grid, cell)) {
            at->key = cell;
            at->detour = detour;
        }
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (anchors[next] == UNREACHED) {
                anchors[next] = anchors[cell];
                queue[queued++] = next;
            }
            at->bypass = MAX(at->bypass, anchors[next]);
        }
    }
    task_free(placer->task, anchors);
    return task_ok(placer->task);
}

static void find_doors(const LockPlacer *placer)
{
    const Maze *maze = placer->maze;
    /* A room's own door is the place for a lock, unless a diagonal move could get past it. */
    bool only_doors = maze->rooms && !maze->grid.rule.diagonals;
    for (uint32_t i = 0; only_doors && i < maze->door_count; i++) {
        uint32_t index = placer->from_start.distance[maze->doors[i]];
        if (index < placer->count && placer->cells[index].cell == maze->doors[i])
            placer->cells[index].may_be_door = true;
    }
    for (uint32_t index = 0, bypass = 0; index < placer->count; index++) {
        PathCell *at = &placer->cells[index];
        at->may_be_door = (at->may_be_door || !only_doors) && bypass <= index &&
                          index + 1 < placer->count && bits_count(maze->grid.open[at->cell]) == 2 &&
                          !is_crossing(&maze->grid, at->cell);
        bypass = MAX(bypass, at->bypass);
    }
}

/*
 * Walks the path and takes up to `most` doors, each as soon as a key with at least that detour lies
 * before it. Returns how many it took.
 */
static unsigned choose(const LockPlacer *placer, uint32_t least_detour, unsigned most, Lock *locks)
{
    const PathCell *best = NULL;
    unsigned count = 0;
    for (const PathCell *at = placer->cells; at < placer->cells + placer->count && count < most;
         at++) {
        if (best && at->may_be_door) {
            locks[count] = (Lock){at->cell, best->key, count};
            count++;
            best = NULL;
        } else if (at->detour >= least_detour && (!best || at->detour > best->detour)) {
            best = at;
        }
    }
    return count;
}

/* Places as many locks as it can. A binary search then makes their shortest detour longest. */
static void choose_best(const LockPlacer *placer, unsigned wanted)
{
    Maze *maze = placer->maze;
    uint32_t detour = 2;
    unsigned count = choose(placer, detour, wanted, maze->locks);
    for (uint32_t step = 1U << 28; step && count && task_continue(placer->task); step /= 2)
        detour += choose(placer, detour + step, count, maze->locks) == count ? step : 0;
    maze->lock_count = choose(placer, detour, count, maze->locks);
}

bool locks_place(Task *task, Maze *maze, unsigned count)
{
    if (count == 0)
        return true;
    const Grid *grid = &maze->grid;
    LockPlacer placer = {task, maze};
    maze->locks = task_alloc(task, count, sizeof(Lock));
    if (!maze->locks || !flood_create(task, grid, grid->open, &placer.from_start) ||
        !flood_create(task, grid, grid->open, &placer.from_goal) ||
        !flood_from(&placer.from_start, maze->start) ||
        !flood_from(&placer.from_goal, maze->goals[0]))
        return false;
    if (placer.from_goal.distance[maze->start] != UNREACHED) {
        placer.count = placer.from_goal.distance[maze->start] + 1;
        placer.cells = task_alloc(task, placer.count, sizeof(PathCell));
        if (!placer.cells)
            return false;
        follow_path(&placer);
        if (!measure_branches(&placer))
            return false;
        find_doors(&placer);
        choose_best(&placer, count);
    }
    task_free(task, placer.cells);
    flood_free(&placer.from_start);
    flood_free(&placer.from_goal);
    if (maze->lock_count < count)
        task_warn(task, NOTICE("too_few_locks", .parameter = "locks", .count = maze->lock_count),
                  "There is room for only %u of the %u locks: each needs a passage with no way "
                  "round it, and a side passage for its key. Try a larger maze, or fewer loops.",
                  maze->lock_count, count);
    return task_ok(task);
}
