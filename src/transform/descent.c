/*
 * Every cell hangs from one place on the way. A new stair from a cell that hangs before the way's
 * first stair to one that hangs after it is a short cut. Take two, the second from later to later
 * than the first, and cut the way between their feet and between their heads. The walker must then
 * go up the first, back along the way and down its stair, and up the second.
 */
#include "transform/descent.h"

#include "grid/joints.h"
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
} Survey;

static bool comes_down(Survey *survey)
{
    const Cell *cells = survey->way.cells;
    uint32_t level_size = survey->grid->level_size;
    survey->climb = LOOSE;
    for (uint32_t i = 0; i + 1 < survey->way.length; i++) {
        if (cells[i + 1] / level_size < cells[i] / level_size)
            return true;
        if (cells[i + 1] / level_size > cells[i] / level_size)
            survey->climb = MIN(survey->climb, i);
    }
    return false;
}

static bool find_places(Task *task, Survey *survey)
{
    const Grid *grid = survey->grid;
    uint32_t *places = survey->places = task_alloc(task, grid->size, sizeof(uint32_t));
    Cell *pending = task_alloc(task, grid->count, sizeof(Cell));
    if (!places || !pending)
        return false;
    memset(places, 0xFF, grid->size * sizeof *places);
    uint32_t count = 0;
    for (; count < survey->way.length; count++) {
        pending[count] = survey->way.cells[count];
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

static bool is_free(const Survey *survey, Cell cell)
{
    const Grid *grid = survey->grid;
    return grid->inside[cell] && grid->exits[cell] < BIT(grid_stair(grid, UPSTAIRS)) &&
           cell != survey->way.cells[0] && cell != survey->way.cells[survey->way.length - 1];
}

/* The free short cut nearest to `thirds` of the way along both parts, and later than `after`. */
static Stair choose(const Survey *survey, uint64_t thirds, Stair after)
{
    const Grid *grid = survey->grid;
    uint32_t climb = survey->climb;
    int64_t foot = (int64_t)(thirds * climb / 3),
            head = (int64_t)(climb + thirds * (survey->way.length - climb) / 3);
    Stair best = {NO_CELL};
    int64_t least = INT64_MAX;
    for (Cell cell = 0; cell + grid->level_size < grid->size; cell++) {
        Stair stair = {cell, survey->places[cell], survey->places[cell + grid->level_size]};
        int64_t miss = llabs(stair.foot - foot) + llabs(stair.head - head);
        bool later = after.cell == NO_CELL || (stair.foot > after.foot && stair.head > after.head);
        if (miss < least && stair.foot <= climb && stair.head > climb && later &&
            is_free(survey, cell) && is_free(survey, cell + grid->level_size)) {
            best = stair;
            least = miss;
        }
    }
    return best;
}

/* Closes the way half way between two of its places. */
static void cut_between(const Survey *survey, uint32_t first, uint32_t last, Trace *trace)
{
    const Grid *grid = survey->grid;
    const Cell *ends = survey->way.cells + (first + last) / 2;
    int direction = grid_direction(grid, grid_point(grid, ends[0]), grid_point(grid, ends[1]));
    trace_wall(trace, EVENT_CLOSE, ends[0], grid_unlink(grid, ends[0], (unsigned)direction));
}

static void build(const Grid *grid, Stair stair, Trace *trace)
{
    joints_add_stairs(grid, stair.cell);
    trace_wall(trace, EVENT_OPEN, stair.cell,
               grid_link(grid, stair.cell, grid_stair(grid, UPSTAIRS)));
}

static void reroute(const Survey *survey, Trace *trace)
{
    /* If nothing lies beyond the stair at one third, there is more room beyond an earlier one. */
    for (uint64_t thirds = 2; thirds-- > 0;) {
        Stair first = choose(survey, thirds, (Stair){NO_CELL});
        Stair second = first.cell == NO_CELL ? first : choose(survey, 2, first);
        if (second.cell == NO_CELL)
            continue;
        cut_between(survey, first.foot, second.foot, trace);
        cut_between(survey, first.head, second.head, trace);
        build(survey->grid, first, trace);
        build(survey->grid, second, trace);
        return;
    }
}

bool descent_force(const Finishing *finishing)
{
    Task *task = finishing->task;
    const Grid *grid = &finishing->maze->grid;
    if (grid->levels == 1)
        return true;
    Solution solution;
    Maze corners = {*grid, grid_first(grid), &(Cell){grid_last(grid)}, 1};
    if (!solve(task, &corners, NULL, NULL, &solution))
        return false;
    Survey survey = {grid, solution.path};
    if (!comes_down(&survey) && find_places(task, &survey))
        reroute(&survey, finishing->trace);
    task_free(task, survey.places);
    task_free(task, solution.path.cells);
    return task_ok(task);
}
