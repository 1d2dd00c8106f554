/*
 * A solution that only climbs makes each level a separate, easy maze. This reroutes it.
 *
 * Number the cells of the path from 0. Every other cell is on a side branch, and its anchor is the
 * number of the path's cell where that branch begins. Call the path up to its first stair the lower
 * part, and the rest the upper part. A new stair from a cell anchored in the lower part to one
 * anchored in the upper part would be a shortcut.
 *
 * Two such shortcuts are opened, A and B, with B later than A in both parts. The path is then cut
 * between their anchors, once in each part:
 *
 *                   .--------------- B ---------------.
 *                   |                                 |
 *   start ---+--cut-+---- old stair ----+-----cut-----+--- goal
 *            |                          |
 *            '------------ A -----------'
 *
 * Two passages are opened and two closed, so a tree stays a tree. The solution now goes up A, back
 * along the upper part, down the old stair, back along the lower part, and up B.
 */
#include "transform/force_descent.h"

#include "solve/solver.h"

#include <stdlib.h>

#define NO_INDEX UINT32_MAX

typedef struct {
    Cell cell;             /* the lower of its two; NO_CELL if there is no such stair */
    uint32_t lower, upper; /* the anchors of its two cells */
} Stair;

typedef struct {
    const Grid *grid;
    Path path;
    uint32_t before_stairs; /* the index in the path of the last cell before its first stair */
    uint32_t *anchors;      /* for each cell */
} Descent;

/* Whether the path already goes down somewhere. If not, this sets `before_stairs`. */
static bool comes_down(Descent *descent)
{
    const Cell *cells = descent->path.cells;
    uint32_t level_size = descent->grid->level_size;
    descent->before_stairs = NO_INDEX;
    for (uint32_t i = 0; i + 1 < descent->path.length; i++) {
        if (cells[i + 1] / level_size < cells[i] / level_size)
            return true;
        if (cells[i + 1] / level_size > cells[i] / level_size)
            descent->before_stairs = MIN(descent->before_stairs, i);
    }
    return false;
}

static bool find_anchors(Task *task, Descent *descent)
{
    const Grid *grid = descent->grid;
    uint32_t *anchors = descent->anchors = task_alloc(task, grid->size, sizeof(uint32_t));
    Cell *pending = task_alloc(task, grid->count, sizeof(Cell));
    if (!anchors || !pending)
        return false;
    memset(anchors, 0xFF, grid->size * sizeof *anchors);
    uint32_t count = 0;
    for (; count < descent->path.length; count++) {
        pending[count] = descent->path.cells[count];
        anchors[pending[count]] = count;
    }
    for (size_t turn = 0; count > 0 && !task_interrupted(task, turn); turn++) {
        Cell cell = pending[--count];
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (anchors[next] == NO_INDEX) {
                anchors[next] = anchors[cell];
                pending[count++] = next;
            }
        }
    }
    task_free(task, pending);
    return task_ok(task);
}

/* Whether a stair may end in the cell: it has none yet, and is not an end of the path. */
static bool is_free(const Descent *descent, Cell cell)
{
    const Grid *grid = descent->grid;
    return grid->inside[cell] && grid->exits[cell] < BIT(grid_stair(grid, UPSTAIRS)) &&
           cell != descent->path.cells[0] && cell != descent->path.cells[descent->path.length - 1];
}

/*
 * The shortcut whose anchors are nearest to `thirds` / 3 of the way along both parts. Both must be
 * later than those of `after`, if that is a stair.
 */
static Stair choose(const Descent *descent, uint64_t thirds, Stair after)
{
    const Grid *grid = descent->grid;
    uint32_t before_stairs = descent->before_stairs;
    int64_t lower = (int64_t)(thirds * before_stairs / 3),
            upper = (int64_t)(before_stairs + thirds * (descent->path.length - before_stairs) / 3);
    Stair best = {NO_CELL};
    int64_t least = INT64_MAX;
    for (Cell cell = 0; cell + grid->level_size < grid->size; cell++) {
        Stair stair = {cell, descent->anchors[cell], descent->anchors[cell + grid->level_size]};
        int64_t distance = llabs(stair.lower - lower) + llabs(stair.upper - upper);
        bool later =
            after.cell == NO_CELL || (stair.lower > after.lower && stair.upper > after.upper);
        if (distance < least && stair.lower <= before_stairs && stair.upper > before_stairs &&
            later && is_free(descent, cell) && is_free(descent, cell + grid->level_size)) {
            best = stair;
            least = distance;
        }
    }
    return best;
}

/* Closes the path's passage half way between two of its indexes. */
static void cut_between(const Descent *descent, uint32_t first, uint32_t last, Trace *trace)
{
    const Grid *grid = descent->grid;
    const Cell *ends = descent->path.cells + (first + last) / 2;
    int direction = grid_direction(grid, grid_point(grid, ends[0]), grid_point(grid, ends[1]));
    trace_wall(trace, EVENT_CLOSE, ends[0], grid_unlink(grid, ends[0], (unsigned)direction));
}

static void open_stair(const Grid *grid, Stair stair, Trace *trace)
{
    grid_add_stairs(grid, stair.cell);
    trace_wall(trace, EVENT_OPEN, stair.cell,
               grid_link(grid, stair.cell, grid_stair(grid, UPSTAIRS)));
}

static void reroute(const Descent *descent, Trace *trace)
{
    /* A is tried at one third, and if that leaves no place for B, at the very beginning. */
    for (uint64_t thirds = 2; thirds-- > 0;) {
        Stair first = choose(descent, thirds, (Stair){NO_CELL});
        Stair second = first.cell == NO_CELL ? first : choose(descent, 2, first);
        if (second.cell == NO_CELL)
            continue;
        cut_between(descent, first.lower, second.lower, trace);
        cut_between(descent, first.upper, second.upper, trace);
        open_stair(descent->grid, first, trace);
        open_stair(descent->grid, second, trace);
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
    if (!comes_down(&descent) && find_anchors(task, &descent))
        reroute(&descent, context->trace);
    task_free(task, descent.anchors);
    task_free(task, solution.path.cells);
    return task_ok(task);
}
