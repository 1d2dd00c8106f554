#include "read/ends/find_ends.h"

#include <stdio.h>

static const char *const names[] = {[START] = "start", [GOAL] = "goal"};

static Facts misplaced(size_t end, Point point, const char *reason)
{
    return FACTS(ERROR_INVALID_ENDPOINT, .parameter = names[end], .reason = reason,
                 .point = POSITION(point.x, point.y));
}

static bool check_end(const Reading *reading, size_t end, Point point, const char *advice)
{
    Task *task = reading->task;
    const Grid *grid = &reading->maze.grid;
    const char *name = names[end];
    if (grid_is_inside(grid, point))
        return true;
    if ((uint32_t)point.z >= grid->levels)
        return task_fail_with(task, misplaced(end, point, "end_outside"),
                              "The %s %s is outside the grid, where z runs from 0 to %u.", name,
                              reading_point(reading, point).text, grid->levels - 1);
    if (grid_has_uneven_rows(grid) && (uint32_t)point.y < grid->height &&
        !grid_contains(grid, point))
        return task_fail_with(task, misplaced(end, point, "end_outside"),
                              "The %s [%d, %d] is outside the grid: in %s %d, x runs from 0 to %u.",
                              name, point.x, point.y,
                              grid_can(grid, GRID_HAS_RINGS) ? "ring" : "row", point.y,
                              grid_row_length(grid, (uint32_t)point.y) - 1);
    if (!grid_contains(grid, point))
        return task_fail_with(task, misplaced(end, point, "end_outside"),
                              "The %s [%d, %d] is outside the grid of %u by %u. A point is [x, y], "
                              "counted from zero.",
                              name, point.x, point.y, grid->width, grid->height);
    if (grid_can(grid, GRID_HAS_THIN_WALLS))
        return task_fail_with(task, misplaced(end, point, "end_outside_mask"),
                              "The %s [%d, %d] is outside the mask. Choose another with %s=x,y.",
                              name, point.x, point.y, name);
    return task_fail_with(task, misplaced(end, point, "end_in_wall"),
                          "The %s [%d, %d] (from: %s) is on a wall. Choose a floor tile with "
                          "%s=x,y%s.",
                          name, point.x, point.y, end_source_names[reading->ends[end].source], name,
                          advice);
}

static const Point *points_of(const Reading *reading, size_t end)
{
    return reading->ends[end].points.size ? BUFFER_ITEMS(&reading->ends[end].points, Point) : NULL;
}

static size_t count_of(const Reading *reading, size_t end)
{
    return BUFFER_COUNT(&reading->ends[end].points, Point);
}

/* Many programs write a point as [row, column]. */
static void offer_transposed(const Reading *reading)
{
    EndGuess guess = {.count = 1};
    for (size_t end = START; end <= GOAL; end++) {
        Point at = *points_of(reading, end);
        guess.pairs[0].at[end] = (Point){at.y, at.x};
        guess.pairs[0].from[end] =
            reading->ends[end].source == END_FROM_FIELD ? END_FROM_FIELD : END_NOT_FOUND;
    }
    if (reading->maze.grid.levels == 1)
        ends_offer(reading, &guess, "", "");
}

bool ends_check(const Reading *reading, const char *advice)
{
    for (size_t end = START; end <= GOAL; end++) {
        for (size_t i = 0; i < count_of(reading, end); i++) {
            if (!check_end(reading, end, points_of(reading, end)[i], advice)) {
                offer_transposed(reading);
                return false;
            }
        }
    }
    return true;
}

void ends_offer(const Reading *reading, const EndGuess *guess, const char *query,
                const char *meaning)
{
    Task *task = reading->task;
    for (size_t i = 0; i < (guess->count ? guess->count : 1); i++) {
        const EndPair *pair = &guess->pairs[i];
        char whole[sizeof(Choice){0}.query], places[sizeof whole] = "";
        size_t size = (size_t)snprintf(whole, sizeof whole, "%s", query), said = 0;
        for (size_t end = START; end <= GOAL && guess->count && size < sizeof whole; end++) {
            Point at = pair->at[end];
            if (!pair->from[end])
                continue;
            size += (size_t)snprintf(whole + size, sizeof whole - size, "%s%s=%d,%d",
                                     size ? "&" : "", names[end], at.x, at.y);
            said += (size_t)snprintf(places + said, sizeof places - said, " %s [%d, %d].",
                                     end == START ? "Start at" : "Go to", at.x, at.y);
        }
        if (size > 0 && size < sizeof whole)
            task_offer(task, whole, "%s%s", meaning, places + (said && !*meaning));
    }
}

static bool refuse_guess(const Reading *reading, const EndClues *clues, const EndGuess *guess)
{
    Task *task = reading->task;
    const char *missing = names[clues->known[START] ? GOAL : START];
    Facts facts = FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_GIVE_ENDS, .parameter = missing,
                        .reason = "ends_unclear");
    if (guess->doubt == ENDS_IN_NOTE)
        reading_fail_with(reading, clues->noted->note.data, facts,
                          "\"%s\" seems to give an endpoint, but could count rows or columns "
                          "first, and from 0 or from 1.",
                          text_excerpt(clues->noted->note).text);
    else if (guess->doubt == ENDS_AT_SIGN)
        reading_fail_with(reading, guess->unused->where, facts,
                          "There is a mark at [%d, %d], but it is not clear what it stands for.",
                          guess->unused->at.x, guess->unused->at.y);
    else
        task_fail_with(task, facts, "The %s is not marked, and %s.", missing,
                       guess->doubt == ENDS_OFF_TRAIL
                           ? "what is drawn in the maze does not lead to the corner"
                       : guess->doubt == ENDS_IN_MARGIN ? "there is floor outside the outer wall"
                       : guess->doubt == ENDS_COINCIDE  ? "no corner is left for it"
                       : clues->border->gap_count == 1  ? "the outer wall has only one gap"
                                                        : "the outer wall has several gaps");
    ends_offer(reading, guess, "", "");
    return false;
}

void ends_warn_unordered(Task *task)
{
    task_warn(task, NOTICE("ends_unordered", .parameter = "start"),
              "Two places are marked. The first was taken for the start.");
}

/* Says what was guessed, where the body might have been expected to give it. */
static void warn_of_guess(const Reading *reading, const EndClues *clues, const EndGuess *guess)
{
    Task *task = reading->task;
    const EndPair *pair = &guess->pairs[0];
    size_t end = clues->known[START] ? GOAL : START;
    Point at = pair->at[end];
    if (pair->from[START] == END_FROM_MARKER && pair->from[GOAL] == END_FROM_MARKER)
        ends_warn_unordered(task);
    else if (guess->leaves_by_any_gap)
        task_warn(task, NOTICE("gaps_as_goals", .parameter = "goal"),
                  "The goal is not marked, so the route leaves by the nearest gap.");
    else if (clues->known[!end] && reading->ends[!end].source != END_FROM_QUERY &&
             pair->from[end] > END_FROM_MARKER)
        task_warn(
            task, NOTICE("end_unmarked", .parameter = names[end], .point = POSITION(at.x, at.y)),
            "Only the %s is marked. The %s was taken to be the %s at [%d, %d]; choose "
            "another with %s=x,y.",
            names[!end], names[end], end_source_names[pair->from[end]], at.x, at.y, names[end]);
    if (guess->unused)
        task_warn(
            task,
            NOTICE("sign_ignored", .point = POSITION(guess->unused->at.x, guess->unused->at.y)),
            "The sign at [%d, %d] was taken for floor. If it marks an endpoint, give that "
            "with start=x,y or goal=x,y.",
            guess->unused->at.x, guess->unused->at.y);
}

static void mark_free_gaps(Reading *reading, Point start, const Border *border)
{
    EndClues clues = {.border = border, .known = {&start}, .known_count = {1}};
    const GapTile *tiles = BUFFER_ITEMS(&border->gaps, GapTile);
    for (size_t i = 0, width = 0; i < BUFFER_COUNT(&border->gaps, GapTile); i += width)
        if (!ends_take_gap(&clues, &tiles[i], &width))
            for (size_t j = i; j < i + width; j++)
                reading_mark_end(reading, GOAL, tiles[j].at, END_FROM_GAP);
}

EndClues ends_clues(const Reading *reading, const TileView *tiles, const Border *border,
                    const NotedPoints *noted)
{
    return (EndClues){tiles,
                      border,
                      noted,
                      BUFFER_ITEMS(&reading->signs, ReadSign),
                      BUFFER_COUNT(&reading->signs, ReadSign),
                      {points_of(reading, START), points_of(reading, GOAL)},
                      {count_of(reading, START), count_of(reading, GOAL)}};
}

void ends_take_query(Reading *reading)
{
    const ReadOptions *options = reading->options;
    if (options->is_for_queries)
        return;
    if (options->has_start)
        reading_mark_end(reading, START, options->start, END_FROM_QUERY);
    if (options->has_goal) {
        reading->ends[GOAL].points.size = 0;
        reading_mark_end(reading, GOAL, options->goal, END_FROM_QUERY);
    }
}

bool ends_complete(Reading *reading, const Border *border)
{
    const Grid *grid = &reading->maze.grid;
    ends_take_query(reading);
    if (reading_has_endpoints(reading))
        return task_ok(reading->task);
    bool has_rows = grid_can(grid, GRID_SHOWS_AS_TILES);
    TileView view = has_rows ? view_of_grid(grid) : (TileView){0};
    Border own = border ? *border
                 : grid_can(grid, GRID_HAS_THIN_WALLS)
                     ? border_of_cells(reading->task, grid, &reading->gaps)
                     : border_of_tiles(reading->task, &view);
    NotedPoints noted = noted_points_read(reading, grid->width, grid->height);
    EndClues clues = ends_clues(reading, has_rows ? &view : NULL, &own, &noted);
    EndGuess guess = ends_guess(&clues);
    if (guess.doubt)
        return refuse_guess(reading, &clues, &guess);
    warn_of_guess(reading, &clues, &guess);
    EndPair pair = guess.pairs[0];
    if (pair.from[START])
        reading_mark_end(reading, START, pair.at[START], pair.from[START]);
    if (guess.leaves_by_any_gap)
        mark_free_gaps(reading, pair.at[START], &own);
    else if (pair.from[GOAL])
        reading_mark_end(reading, GOAL, pair.at[GOAL], pair.from[GOAL]);
    return task_ok(reading->task);
}

bool find_ends(Reading *reading)
{
    Maze *maze = &reading->maze;
    if (!ends_complete(reading, NULL) || !ends_check(reading, ""))
        return false;
    maze->start = grid_cell(&maze->grid, *points_of(reading, START));
    maze->goals = task_alloc(reading->task, count_of(reading, GOAL), sizeof(Cell));
    for (size_t i = 0; maze->goals && i < count_of(reading, GOAL); i++)
        maze->goals[maze->goal_count++] = grid_cell(&maze->grid, points_of(reading, GOAL)[i]);
    reading->provenance.start = reading->ends[START].source;
    reading->provenance.goal = reading->ends[GOAL].source;
    return maze->goals;
}
