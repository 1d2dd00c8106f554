/*
 * Every cell hangs from one place on the way. A new stair from a cell that hangs before the way's
 * first stair to one that hangs after it is a short cut. Take two, the second from later to later
 * than the first, and cut the way between their feet and between their heads. The walker must then
 * go up the first, back along the way and down its stair, and up the second.
 */
#include "transform/force_descent.h"

#include "solve/solver.h"

#include <stdlib.h>

#define LOOSE UINT32_MAX

typedef struct {
    Cell cell;           /* at its foot; NO_CELL if there is none */
    uint32_t foot, head; /* the places on the way that its two cells hang from */
} Stair;

typedef struct {
    const Grid *grid;
    Path way;
    uint32_t climb;   /* the last place before the way's first stair */
    uint32_t *places; /* for each cell */
} Descent;

static bool comes_down(Descent *descent)
{
    const Cell *cells = descent->way.cells;
    uint32_t level_size = descent->grid->level_size;
    descent->climb = LOOSE;
    for (uint32_t i = 0; i + 1 < descent->way.length; i++) {
        if (cells[i + 1] / level_size < cells[i] / level_size)
            return true;
        if (cells[i + 1] / level_size > cells[i] / level_size)
            descent->climb = MIN(descent->climb, i);
    }
    return false;
}

static bool find_places(Task *task, Descent *descent)
{
    const Grid *grid = descent->grid;
    uint32_t *places = descent->places = task_alloc(task, grid->size, sizeof(uint32_t));
    Cell *pending = task_alloc(task, grid->count, sizeof(Cell));
    if (!places || !pending)
        return false;
    memset(places, 0xFF, grid->size * sizeof *places);
    uint32_t count = 0;
    for (; count < descent->way.length; count++) {
        pending[count] = descent->way.cells[count];
        places[pending[count]] = count;
    }
    for (size_t turn = 0; count > 0 && !task_interrupted(task, turn); turn++) {
        Cell cell = pending[--count];
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (places[next] == LOOSE) {
                places[next] = places[cell];
                pending[count++] = next;
            }
        }
    }
    task_free(task, pending);
    return task_ok(task);
}

static bool is_free(const Descent *descent, Cell cell)
{
    const Grid *grid = descent->grid;
    return grid->inside[cell] && grid->exits[cell] < BIT(grid_stair(grid, UPSTAIRS)) &&
           cell != descent->way.cells[0] && cell != descent->way.cells[descent->way.length - 1];
}

/* The free short cut nearest to `thirds` of the way along both parts, and later than `after`. */
static Stair choose(const Descent *descent, uint64_t thirds, Stair after)
{
    const Grid *grid = descent->grid;
    uint32_t climb = descent->climb;
    int64_t foot = (int64_t)(thirds * climb / 3),
            head = (int64_t)(climb + thirds * (descent->way.length - climb) / 3);
    Stair best = {NO_CELL};
    int64_t least = INT64_MAX;
    for (Cell cell = 0; cell + grid->level_size < grid->size; cell++) {
        Stair stair = {cell, descent->places[cell], descent->places[cell + grid->level_size]};
        int64_t miss = llabs(stair.foot - foot) + llabs(stair.head - head);
        bool later = after.cell == NO_CELL || (stair.foot > after.foot && stair.head > after.head);
        if (miss < least && stair.foot <= climb && stair.head > climb && later &&
            is_free(descent, cell) && is_free(descent, cell + grid->level_size)) {
            best = stair;
            least = miss;
        }
    }
    return best;
}

/* Closes the way half way between two of its places. */
static void cut_between(const Descent *descent, uint32_t first, uint32_t last, Trace *trace)
{
    const Grid *grid = descent->grid;
    const Cell *ends = descent->way.cells + (first + last) / 2;
    int direction = grid_direction(grid, grid_point(grid, ends[0]), grid_point(grid, ends[1]));
    trace_wall(trace, EVENT_CLOSE, ends[0], grid_unlink(grid, ends[0], (unsigned)direction));
}

static void build(const Grid *grid, Stair stair, Trace *trace)
{
    grid_add_stairs(grid, stair.cell);
    trace_wall(trace, EVENT_OPEN, stair.cell,
               grid_link(grid, stair.cell, grid_stair(grid, UPSTAIRS)));
}

static void reroute(const Descent *descent, Trace *trace)
{
    /* If nothing lies beyond the stair at one third, there is more room beyond an earlier one. */
    for (uint64_t thirds = 2; thirds-- > 0;) {
        Stair first = choose(descent, thirds, (Stair){NO_CELL});
        Stair second = first.cell == NO_CELL ? first : choose(descent, 2, first);
        if (second.cell == NO_CELL)
            continue;
        cut_between(descent, first.foot, second.foot, trace);
        cut_between(descent, first.head, second.head, trace);
        build(descent->grid, first, trace);
        build(descent->grid, second, trace);
        return;
    }
}

bool force_descent(const TransformContext *context)
{
    Task *task = context->task;
    const Grid *grid = &context->maze->grid;
    if (grid->levels == 1)
        return true;
    Solution solution;
    Maze corners = {*grid, grid_first(grid), &(Cell){grid_last(grid)}, 1};
    if (!solve(task, &corners, NULL, NULL, &solution))
        return false;
    Descent descent = {grid, solution.path};
    if (!comes_down(&descent) && find_places(task, &descent))
        reroute(&descent, context->trace);
    task_free(task, descent.places);
    task_free(task, solution.path.cells);
    return task_ok(task);
}
