#include "transform/endpoints.h"

#include "grid/flood.h"
#include "transform/rim_ends.h"
#include "transform/room.h"

/* How many cells the search for the longest path may flood in all, beyond its first two floods. */
#define LONGEST_PATH_WORK (1U << 22)

static bool fail_outside(Task *task, const Grid *grid, const char *name, Point point)
{
    if ((uint32_t)point.z >= grid->levels)
        return task_fail_with(
            task,
            FACTS(ERROR_INVALID_PARAMETER, .parameter = name, .reason = "end_outside",
                  .point = POSITION(point.x, point.y),
                  .expected = task_format(task, "a level from 0 to %u", grid->levels - 1)),
            "%s=%d,%d,%d is outside the grid, where z runs from 0 to %u.", name, point.x, point.y,
            point.z, grid->levels - 1);
    uint32_t row = MIN((uint32_t)point.y, grid->height - 1);
    return task_fail_with(
        task,
        FACTS(ERROR_INVALID_PARAMETER, .parameter = name, .reason = "end_outside",
              .point = POSITION(point.x, point.y),
              .expected = task_format(task, "a column from 0 to %u and a row from 0 to %u",
                                      grid_row_length(grid, row) - 1, grid->height - 1)),
        "%s=%d,%d is outside the grid, where x runs from 0 to %u%s and y from 0 to %u.", name,
        point.x, point.y, grid_row_length(grid, row) - 1,
        !grid_has_uneven_rows(grid)      ? ""
        : grid_can(grid, GRID_HAS_RINGS) ? " in that ring"
                                         : " in that row",
        grid->height - 1);
}

/* Finds the cell for a point or for `center`, which is on `level`. Any other kind gives NO_CELL. */
static bool choose_stated(Task *task, const Grid *grid, const char *name, Place place,
                          uint32_t level, Cell *cell)
{
    Point point = place.point;
    *cell = place.kind == PLACE_CENTER ? grid_on_level(grid, grid_middle(grid), level) : NO_CELL;
    if (place.kind != PLACE_POINT)
        return true;
    if (!grid_contains(grid, point))
        return fail_outside(task, grid, name, point);
    *cell = grid_cell(grid, point);
    if (grid_can(grid, GRID_HAS_THIN_WALLS) && !grid->inside[*cell])
        return task_fail_with(
            task,
            FACTS(ERROR_INVALID_PARAMETER, .parameter = name, .reason = "end_outside_mask",
                  .point = POSITION(point.x, point.y)),
            "%s=%d,%d is outside the mask. Choose a cell within it, or center, random or farthest.",
            name, point.x, point.y);
    return true;
}

/* Where the two ends go if nobody says. */
typedef struct {
    Cell start, goal;
} DefaultEnds;

/* For a word: the top cell of the leftmost column, and the bottom cell of the rightmost. */
static DefaultEnds left_to_right(const Grid *grid, const uint8_t *inside)
{
    DefaultEnds defaults = {NO_CELL, 0};
    for (Cell cell = 0; cell < grid->level_size; cell++) {
        if (!inside[cell])
            continue;
        if (defaults.start == NO_CELL || cell % grid->width < defaults.start % grid->width)
            defaults.start = cell;
        if (cell % grid->width >= defaults.goal % grid->width)
            defaults.goal = cell;
    }
    return defaults;
}

/* For a figure in the solution: the left and the right edge, level with its own two ends. */
static DefaultEnds beside_figure(const Grid *grid, const uint8_t *figure)
{
    DefaultEnds within = left_to_right(grid, figure);
    return (DefaultEnds){within.start / grid->width * grid->width,
                         (within.goal / grid->width + 1) * grid->width - 1};
}

/* The first cell of the lowest level at the greatest straight distance, which is on the rim. */
static Cell most_distant(const Grid *grid, Cell from)
{
    Point origin = grid_point(grid, from);
    Cell found = grid_first(grid);
    uint64_t greatest = 0;
    for (Cell cell = found; cell < grid->level_size; cell++) {
        uint64_t distance =
            grid->inside[cell] ? grid_distance_squared(grid, origin, grid_point(grid, cell)) : 0;
        if (distance > greatest) {
            greatest = distance;
            found = cell;
        }
    }
    return found;
}

/* As far_apart, but as the crow flies: the way between a rabbit's ears would miss its body. */
static DefaultEnds across_the_body(const Grid *grid, Cell other_end)
{
    Cell one = most_distant(grid, other_end == NO_CELL ? grid_middle(grid) : other_end);
    Cell other = other_end == NO_CELL ? most_distant(grid, one) : one;
    return (DefaultEnds){MIN(one, other), MAX(one, other)};
}

/*
 * A silhouette has no corners, so its ends are two cells far apart within it, ignoring walls. If
 * one end is placed already, both defaults are the cell farthest from that.
 */
static bool far_apart(Task *task, const Grid *grid, Cell other_end, DefaultEnds *defaults)
{
    FloodExtent first;
    if (!flood_extent(task, grid, other_end == NO_CELL ? grid_first(grid) : other_end, &first))
        return false;
    FloodExtent second = first;
    if (other_end == NO_CELL && !flood_extent(task, grid, first.farthest, &second))
        return false;
    *defaults =
        (DefaultEnds){MIN(first.farthest, second.farthest), MAX(first.farthest, second.farthest)};
    return true;
}

static bool find_defaults(Task *task, const Transforms *transforms, const Mask *mask,
                          const Maze *maze, DefaultEnds *defaults)
{
    const Grid *grid = &maze->grid;
    Cell other_end = MIN(maze->start, maze->goals[0]);
    *defaults = (DefaultEnds){grid_default_start(grid), grid_default_goal(grid)};
    if (other_end == NO_CELL && transforms->room)
        other_end = room_middle(task, grid);
    if (grid->mesh) {
        Apart apart = transforms->misleads ? APART_IN_A_LINE : APART_BY_STEPS;
        Cell ends[2] = {0};
        if (!rim_ends_find(task, grid, mask && mask->reads_across ? APART_AS_IN_A_WORD : apart,
                           other_end, ends))
            return false;
        *defaults = (DefaultEnds){ends[0], ends[1]};
    } else if (maze->figure) {
        *defaults = beside_figure(grid, maze->figure);
    } else if (mask && mask->reads_across) {
        *defaults = left_to_right(grid, grid->inside);
    } else if (mask) {
        if (transforms->misleads)
            *defaults = across_the_body(grid, other_end);
        else if (!far_apart(task, grid, other_end, defaults))
            return false;
    }
    /* Where both pairs of edges meet, the corners are next to each other. */
    if (transforms->room || (grid->wrap == WRAP_BOTH && !mask))
        defaults->goal = room_middle(task, grid);
    defaults->start = grid_on_level(grid, defaults->start, 0);
    defaults->goal = grid_on_level(grid, defaults->goal, grid->levels - 1);
    return true;
}

/* A default end that would fall on the other, stated end takes the other default's place. */
static bool choose_defaults(Task *task, const Transforms *transforms, const Mask *mask, Maze *maze)
{
    bool start = transforms->start.kind == PLACE_DEFAULT,
         goal = transforms->goal.kind == PLACE_DEFAULT;
    DefaultEnds defaults;
    if (!start && !goal)
        return true;
    if (!find_defaults(task, transforms, mask, maze, &defaults))
        return false;
    if (start)
        maze->start = defaults.start == maze->goals[0] ? defaults.goal : defaults.start;
    if (goal)
        maze->goals[0] = defaults.goal == maze->start ? defaults.start : defaults.goal;
    return true;
}

bool endpoints_place_fixed(Task *task, const Transforms *transforms, uint64_t seed,
                           const Mask *mask, Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (!maze_set_goal(task, maze, NO_CELL) ||
        !choose_stated(task, grid, "start", transforms->start, 0, &maze->start) ||
        !choose_stated(task, grid, "goal", transforms->goal, grid->levels - 1, maze->goals) ||
        !choose_defaults(task, transforms, mask, maze))
        return false;
    Random for_start = random_stream(seed, STREAM_START);
    Random for_goal = random_stream(seed, STREAM_GOAL);
    if (transforms->start.kind == PLACE_RANDOM)
        maze->start = grid_random_cell(grid, &for_start, maze->goals[0]);
    if (transforms->goal.kind == PLACE_RANDOM)
        maze->goals[0] = grid_random_cell(grid, &for_goal, maze->start);
    return true;
}

void endpoints_forget_farthest(const Transforms *transforms, Maze *maze)
{
    if (transforms->start.kind == PLACE_FARTHEST)
        maze->start = NO_CELL;
    if (transforms->goal.kind == PLACE_FARTHEST)
        maze->goals[0] = NO_CELL;
}

typedef struct {
    Cell from, to;
    uint32_t steps;
} EndPair;

static bool try_from(Flood *flood, Cell from, EndPair *longest)
{
    if (!flood_from(flood, from))
        return false;
    Cell to = flood_farthest(flood);
    if (flood->distance[to] > longest->steps)
        *longest = (EndPair){from, to, flood->distance[to]};
    return true;
}

/*
 * In a tree, the cell farthest from any other is an end of the longest path. With loops that is
 * only a good guess, so more cells are tried, the most remote first, until none that is left can
 * do better or the work allowed is spent.
 */
static bool find_longest(Flood *flood, bool loops, EndPair *longest)
{
    const Grid *grid = flood->grid;
    uint32_t regions = 0;
    if (!flood_regions(flood, &regions))
        return false;
    Cell remote = flood_farthest(flood);
    *longest = (EndPair){remote, remote, 0};
    if (!loops)
        return try_from(flood, remote, longest);

    Flood trial;
    if (!flood_create(flood->task, grid, grid->open, &trial))
        return false;
    uint32_t trials = MIN(flood->reached, 1 + LONGEST_PATH_WORK / grid->size);
    for (uint32_t i = 1; i <= trials; i++) {
        Cell cell = flood->order[flood->reached - i];
        /* No two of the cells that are left are further apart than twice this distance. */
        if (2 * flood->distance[cell] <= longest->steps || !try_from(&trial, cell, longest))
            break;
    }
    flood_free(&trial);
    return task_ok(flood->task);
}

bool endpoints_place_farthest(const TransformContext *context)
{
    Task *task = context->task;
    Maze *maze = context->maze;
    bool start = maze->start == NO_CELL, goal = maze->goals[0] == NO_CELL;
    if (!start && !goal)
        return true;
    Flood flood;
    if (!flood_create(task, &maze->grid, maze->grid.open, &flood))
        return false;
    if (start && goal) {
        EndPair longest;
        bool loops = context->transforms->braid || context->transforms->room ||
                     !grid_can(&maze->grid, GRID_HAS_THIN_WALLS);
        if (!find_longest(&flood, loops, &longest))
            return false;
        maze->start = MIN(longest.from, longest.to);
        maze->goals[0] = MAX(longest.from, longest.to);
    } else {
        if (!flood_from(&flood, start ? maze->goals[0] : maze->start))
            return false;
        if (start)
            maze->start = flood_farthest(&flood);
        else
            maze->goals[0] = flood_farthest(&flood);
    }
    flood_free(&flood);
    return true;
}
