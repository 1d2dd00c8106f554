#include "transform/endpoints.h"

#include "grid/flood.h"

/* Cells that the search for the longest path may flood in all, after its first two floods. */
#define LONGEST_PATH_WORK (1U << 22)

static bool choose_stated(Task *task, const Grid *grid, const char *name, Place place, Cell *cell)
{
    Point point = place.point;
    *cell = place.kind == PLACE_CENTER ? grid_middle(grid) : NO_CELL;
    if (place.kind != PLACE_POINT)
        return true;
    if (!grid_contains(grid, point)) {
        uint32_t row = MIN((uint32_t)point.y, grid->height - 1);
        return task_fail_for(
            task, ERROR_INVALID_PARAMETER, name,
            "%s=%d,%d is outside the grid, where x runs from 0 to %u%s and y from 0 "
            "to %u.",
            name, point.x, point.y, grid_row_length(grid, row) - 1,
            grid_can(grid, GRID_HAS_RINGS) ? " in that ring" : "", grid->height - 1);
    }
    *cell = grid_cell(grid, point);
    if (grid_can(grid, GRID_HAS_THIN_WALLS) && !grid->inside[*cell])
        return task_fail_for(task, ERROR_INVALID_PARAMETER, name,
                             "%s=%d,%d is outside the mask. Choose a cell within it, or center, "
                             "random or farthest.",
                             name, point.x, point.y);
    return true;
}

/* Gives the cell to the end that has none. */
static void fill_in(Maze *maze, Cell cell)
{
    if (maze->start == NO_CELL)
        maze->start = cell;
    else
        maze->goals[0] = cell;
}

/* A silhouette has no corners, so its defaults are far apart within it, walls aside. */
static bool choose_across_mask(Task *task, const Finish *finish, Maze *maze)
{
    Cell *start = &maze->start, *goal = maze->goals;
    Flood flood;
    if (!flood_create(task, &maze->grid, maze->grid.exits, &flood))
        return false;
    if (*start == NO_CELL && *goal == NO_CELL) {
        if (!flood_from(&flood, grid_first(&maze->grid)))
            return false;
        Cell one_end = flood_farthest(&flood);
        if (!flood_from(&flood, one_end))
            return false;
        if (finish->start.kind == PLACE_DEFAULT)
            *start = MIN(one_end, flood_farthest(&flood));
        if (finish->goal.kind == PLACE_DEFAULT)
            *goal = MAX(one_end, flood_farthest(&flood));
    } else {
        if (!flood_from(&flood, MIN(*start, *goal)))
            return false;
        fill_in(maze, flood_farthest(&flood));
    }
    flood_free(&flood);
    return true;
}

static bool choose_defaults(Task *task, const Finish *finish, bool masked, Maze *maze)
{
    const Grid *grid = &maze->grid;
    bool start = finish->start.kind == PLACE_DEFAULT, goal = finish->goal.kind == PLACE_DEFAULT;
    if (masked)
        return !(start || goal) || choose_across_mask(task, finish, maze);
    if (start)
        maze->start = grid_usual_start(grid);
    if (goal)
        maze->goals[0] = grid_usual_goal(grid);
    return true;
}

bool endpoints_place_fixed(Task *task, const Finish *finish, uint64_t seed, bool masked, Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (!maze_set_goal(task, maze, NO_CELL) ||
        !choose_stated(task, grid, "start", finish->start, &maze->start) ||
        !choose_stated(task, grid, "goal", finish->goal, maze->goals) ||
        !choose_defaults(task, finish, masked, maze))
        return false;
    Random for_start = random_stream(seed, STREAM_START);
    Random for_goal = random_stream(seed, STREAM_GOAL);
    if (finish->start.kind == PLACE_RANDOM)
        maze->start = grid_random_cell(grid, &for_start, maze->goals[0]);
    if (finish->goal.kind == PLACE_RANDOM)
        maze->goals[0] = grid_random_cell(grid, &for_goal, maze->start);
    return true;
}

void endpoints_forget_farthest(const Finish *finish, Maze *maze)
{
    if (finish->start.kind == PLACE_FARTHEST)
        maze->start = NO_CELL;
    if (finish->goal.kind == PLACE_FARTHEST)
        maze->goals[0] = NO_CELL;
}

typedef struct {
    Cell from, to;
    uint32_t steps;
} Span;

static bool try_from(Flood *flood, Cell from, Span *longest)
{
    if (!flood_from(flood, from))
        return false;
    Cell to = flood_farthest(flood);
    if (flood->distance[to] > longest->steps)
        *longest = (Span){from, to, flood->distance[to]};
    return true;
}

/*
 * In a tree, the cell farthest from any other is an end of the longest path. With loops that is
 * only a good guess, so more cells are tried, the most remote first, until none that is left can
 * do better or the work allowed is spent.
 */
static bool find_longest(Flood *survey, bool loops, Span *longest)
{
    const Grid *grid = survey->grid;
    uint32_t regions = 0;
    if (!flood_regions(survey, &regions))
        return false;
    Cell remote = flood_farthest(survey);
    *longest = (Span){remote, remote, 0};
    if (!loops)
        return try_from(survey, remote, longest);

    Flood trial;
    if (!flood_create(survey->task, grid, grid->open, &trial))
        return false;
    uint32_t trials = MIN(survey->reached, 1 + LONGEST_PATH_WORK / grid->size);
    for (uint32_t i = 1; i <= trials; i++) {
        Cell cell = survey->order[survey->reached - i];
        if (2 * survey->distance[cell] <= longest->steps || !try_from(&trial, cell, longest))
            break;
    }
    flood_free(&trial);
    return task_ok(survey->task);
}

bool endpoints_place_farthest(const Finishing *finishing)
{
    Task *task = finishing->task;
    Maze *maze = finishing->maze;
    bool start = maze->start == NO_CELL, goal = maze->goals[0] == NO_CELL;
    if (!start && !goal)
        return true;
    Flood flood;
    if (!flood_create(task, &maze->grid, maze->grid.open, &flood))
        return false;
    if (start && goal) {
        Span longest;
        bool loops = finishing->finish->braid || !grid_can(&maze->grid, GRID_HAS_THIN_WALLS);
        if (!find_longest(&flood, loops, &longest))
            return false;
        maze->start = MIN(longest.from, longest.to);
        maze->goals[0] = MAX(longest.from, longest.to);
    } else {
        if (!flood_from(&flood, start ? maze->goals[0] : maze->start))
            return false;
        fill_in(maze, flood_farthest(&flood));
    }
    flood_free(&flood);
    return true;
}
