/*
 * Each end comes from the first of these that gives it:
 *
 *   1. the query;
 *   2. the body, in a field or by a marker;
 *   3. signs of no known meaning, if there is just one for each missing end;
 *   4. gaps in the outer wall, if there is just one for each missing end;
 *   5. the top left and bottom right corners, or the tiles just inside them.
 *
 * The last three are guesses. A guess is refused if the body seems to say something else, such as a
 * line of text with coordinates or a drawn path that leads elsewhere. Where the evidence against it
 * is weaker, it gets a warning.
 */
#include "read/find_ends.h"

typedef struct {
    const char *name;
    const Point *points; /* NULL while it is missing */
    size_t count;
    EndSource source;
    Point guess; /* what `points` points to, if it is a single one */
} End;

/* Gives the end this point, unless it has one already. */
static void guess(End *end, Point point, EndSource source)
{
    if (end->points)
        return;
    end->guess = point;
    *end = (End){end->name, &end->guess, 1, source, point};
}

/* Only the first goals are compared, which keeps a border full of them from costing too much. */
static bool is_taken(const End ends[2], Point point)
{
    enum { MOST_COMPARED = 64 };
    for (size_t end = 0; end < 2; end++)
        for (size_t i = 0; i < MIN(ends[end].count, MOST_COMPARED); i++)
            if (point_equals(ends[end].points[i], point))
                return true;
    return false;
}

static size_t count_missing(const End ends[2])
{
    return (size_t)!ends[0].points + !ends[1].points;
}

/* Gives one or two points to the missing ends, in reading order. */
static void guess_in_order(const Grid *grid, End ends[2], const Point *points, EndSource source)
{
    Point first = points[0], last = points[count_missing(ends) - 1];
    bool in_order = grid_cell(grid, first) <= grid_cell(grid, last);
    guess(&ends[0], in_order ? first : last, source);
    guess(&ends[1], in_order ? last : first, source);
}

typedef struct {
    Point free[2]; /* the first gaps that hold no endpoint */
    size_t free_count, count;
    bool outer_wall; /* the border is wall, but for these gaps */
} Gaps;

static void add_gap(Gaps *gaps, Point point, bool taken)
{
    gaps->count++;
    if (!taken && gaps->free_count++ < COUNT_OF(gaps->free))
        gaps->free[gaps->free_count - 1] = point;
}

/* Clockwise from the top left tile. */
static Point border_tile(const Grid *grid, size_t index)
{
    int32_t right = (int32_t)grid->width - 1, bottom = (int32_t)grid->height - 1;
    int32_t along = (int32_t)(index % (2 * (size_t)(right + bottom)));
    if (along < right + bottom)
        return (Point){MIN(along, right), MAX(along - right, 0)};
    along -= right + bottom;
    return (Point){right - MIN(along, right), bottom - MAX(along - right, 0)};
}

/* `is_floor` is 0 to look at the grid with wall and floor swapped. */
static Gaps gaps_in_tiles(const Grid *grid, const End ends[2], uint8_t is_floor)
{
    Gaps gaps = {0};
    if (grid->width < 3 || grid->height < 3)
        return gaps;
    size_t length = 2 * ((size_t)grid->width + grid->height - 2), floor = 0, origin = 0;
    for (size_t i = 0; i < length; i++) {
        if (grid->inside[grid_cell(grid, border_tile(grid, i))] == is_floor)
            floor++;
        else
            origin = i;
    }
    if (2 * floor >= length)
        return gaps;
    /* Beginning at a wall keeps a gap from being counted at both ends of the lap. */
    size_t run = 0;
    bool taken = false;
    for (size_t i = origin + 1; i <= origin + length; i++) {
        Point tile = border_tile(grid, i);
        if (grid->inside[grid_cell(grid, tile)] == is_floor) {
            run++;
            taken |= gaps.free_count <= 2 && is_taken(ends, tile);
        } else if (run) {
            add_gap(&gaps, border_tile(grid, i - (run + 1) / 2), taken);
            run = 0;
            taken = false;
        }
    }
    gaps.outer_wall = gaps.count <= 2 || 10 * floor <= length;
    return gaps;
}

static Gaps gaps_in_cells(const Reading *reading, const End ends[2])
{
    Gaps gaps = {0};
    const Point *points = BUFFER_ITEMS(&reading->gaps, Point);
    for (size_t i = 0; i < BUFFER_COUNT(&reading->gaps, Point) && gaps.free_count <= 2; i++)
        add_gap(&gaps, points[i], is_taken(ends, points[i]));
    return gaps;
}

static bool is_at(const End *end, Point point)
{
    for (size_t i = 0; i < end->count; i++)
        if (point_equals(end->points[i], point))
            return true;
    return false;
}

/* Returns how many gaps in an outer wall were passed over for a corner. */
static size_t guess_missing(const Reading *reading, const Grid *grid, uint8_t is_floor, End ends[2])
{
    if (count_missing(ends) == 0)
        return 0;
    bool tiles = !grid_can(grid, GRID_HAS_THIN_WALLS);
    Point corners[2] = {{0, 0}, {(int32_t)grid->width - 1, (int32_t)grid->height - 1}};
    Gaps gaps = tiles ? gaps_in_tiles(grid, ends, is_floor) : gaps_in_cells(reading, ends);
    bool open_corners =
        tiles && grid->inside[0] == is_floor && grid->inside[grid->size - 1] == is_floor;
    EndSource source = END_FROM_CORNER;

    if (!open_corners && gaps.free_count == count_missing(ends)) {
        guess_in_order(grid, ends, gaps.free, END_FROM_GAP);
        return 0;
    }
    if (!open_corners && gaps.outer_wall) {
        corners[0] = (Point){1, 1};
        corners[1] = (Point){corners[1].x - 1, corners[1].y - 1};
        source = END_FROM_INNER_CORNER;
    } else if (!tiles && grid->count) {
        corners[0] = grid_point(grid, grid_default_start(grid));
        corners[1] = grid_point(grid, grid_default_goal(grid));
    }
    /* If a given end lies in the corner that is usual for the other, the two corners swap. */
    bool swapped = is_at(&ends[1], corners[0]) || is_at(&ends[0], corners[1]);
    guess(&ends[0], corners[swapped], source);
    guess(&ends[1], corners[!swapped], source);
    return !open_corners && (gaps.outer_wall || !tiles) ? gaps.free_count : 0;
}

static void state_ends(const Reading *reading, End ends[2])
{
    const ReadOptions *options = reading->options;
    ends[0] = (End){.name = "start"};
    ends[1] = (End){.name = "goal"};
    if (options->has_start)
        guess(&ends[0], options->start, END_FROM_QUERY);
    else if (reading->start.size)
        guess(&ends[0], *BUFFER_ITEMS(&reading->start, Point), reading->start_source);
    if (options->has_goal)
        guess(&ends[1], options->goal, END_FROM_QUERY);
    else if (reading->goals.size)
        ends[1] = (End){"goal", BUFFER_ITEMS(&reading->goals, Point),
                        BUFFER_COUNT(&reading->goals, Point), .source = reading->goal_source};
}

/* Whether both ends would be on floor if walls and floor were the other way round. */
static bool would_fit_swapped(const Reading *reading, const Grid *grid)
{
    End ends[2];
    state_ends(reading, ends);
    guess_missing(reading, grid, 0, ends);
    for (size_t i = 0; i < 2; i++)
        if (!grid_contains(grid, ends[i].points[0]) || grid_is_inside(grid, ends[i].points[0]))
            return false;
    return true;
}

static bool check_end(const Reading *reading, const Grid *grid, const End *end, Point point)
{
    Task *task = reading->task;
    if (grid_is_inside(grid, point))
        return true;
    if ((uint32_t)point.z >= grid->levels)
        return task_fail_with(task,
                              FACTS(ERROR_INVALID_ENDPOINT, .parameter = end->name,
                                    .reason = "end_outside", .point = POSITION(point.x, point.y)),
                              "The %s %s is outside the grid, where z runs from 0 to %u.",
                              end->name, reading_point(reading, point).text, grid->levels - 1);
    if (grid_can(grid, GRID_HAS_RINGS) && (uint32_t)point.y < grid->height &&
        !grid_contains(grid, point))
        return task_fail_with(
            task,
            FACTS(ERROR_INVALID_ENDPOINT, .parameter = end->name, .reason = "end_outside",
                  .point = POSITION(point.x, point.y)),
            "The %s [%d, %d] is outside the grid: in ring %d, x runs from 0 to %u.", end->name,
            point.x, point.y, point.y, grid_row_length(grid, (uint32_t)point.y) - 1);
    if (!grid_contains(grid, point))
        return task_fail_with(task,
                              FACTS(ERROR_INVALID_ENDPOINT, .parameter = end->name,
                                    .reason = "end_outside", .point = POSITION(point.x, point.y)),
                              "The %s [%d, %d] is outside the grid of %u by %u. A point is [x, y], "
                              "counted from zero.",
                              end->name, point.x, point.y, grid->width, grid->height);
    if (grid_can(grid, GRID_HAS_THIN_WALLS))
        return task_fail_with(task,
                              FACTS(ERROR_INVALID_ENDPOINT, .parameter = end->name,
                                    .reason = "end_outside_mask",
                                    .point = POSITION(point.x, point.y)),
                              "The %s [%d, %d] is outside the mask. Choose another with %s=x,y.",
                              end->name, point.x, point.y, end->name);
    bool swap = reading->other_wall && would_fit_swapped(reading, grid);
    task_fail_with(task,
                   FACTS(ERROR_INVALID_ENDPOINT, .parameter = end->name, .reason = "end_in_wall",
                         .point = POSITION(point.x, point.y)),
                   "The %s [%d, %d] (from: %s) is on a wall. Choose a floor tile with "
                   "%s=x,y%s%s.",
                   end->name, point.x, point.y, end_source_names[end->source], end->name,
                   swap ? "; or, if walls and floor are the other way round, add wall=" : "",
                   swap ? reading->other_wall : "");
    if (swap)
        reading_offer_wall(reading, reading->other_wall);
    return false;
}

static Facts unclear(const End *end)
{
    return FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_GIVE_ENDS, .parameter = end->name);
}

/* Refuses to guess if something that was skipped seems to give an end. */
static bool check_strays(const Reading *reading, const End *missing)
{
    if (reading->stray_member)
        return task_fail(reading->task, ERROR_AMBIGUOUS_BODY,
                         "The member \"%s\" looks like a point, and the %s is not given. The "
                         "endpoints are called \"start\" and \"goal\".",
                         reading->stray_member, missing->name);
    return !reading->stray_note.size ||
           reading_fail_with(
               reading, reading->stray_note.data, unclear(missing),
               "\"%s\" seems to give an endpoint, but could count rows or columns first.",
               text_excerpt(reading->stray_note).text);
}

/* Whether a point is nearer to the bottom right corner than to the top left. */
static bool is_nearer_bottom_right(const Grid *grid, Point point, bool if_halfway)
{
    int64_t beyond_half = 2 * ((int64_t)point.x + point.y) + 2 - grid->width - grid->height;
    return beyond_half ? beyond_half > 0 : if_halfway;
}

static bool check_drawn_path(const Reading *reading, const End ends[2])
{
    for (size_t i = 0; i < 2 && reading->has_drawn_path; i++)
        if (end_source_is_corner(ends[i].source) &&
            !reading->drawn_to_corner[is_nearer_bottom_right(&reading->grid, ends[i].guess, i)])
            return task_fail_with(
                reading->task, unclear(&ends[i]),
                "The %s is not marked, and what is drawn in the maze does not lead to the corner.",
                ends[i].name);
    return true;
}

/* Says what the body held that speaks against the corner or the gap that was guessed. */
static void warn_of_guess(const Reading *reading, const End *guessed, const End *given,
                          size_t unused_gaps)
{
    Point at = guessed->guess;
    if (given && given->source != END_FROM_QUERY)
        task_warn(reading->task,
                  NOTICE("end_unmarked", .parameter = guessed->name, .point = POSITION(at.x, at.y)),
                  "Only the %s is marked. The %s was taken to be the %s at [%d, %d]; choose "
                  "another with %s=x,y.",
                  given->name, guessed->name, end_source_names[guessed->source], at.x, at.y,
                  guessed->name);
    else if (unused_gaps && !reading->padded_gap_count)
        task_warn(reading->task,
                  NOTICE("end_without_gap", .parameter = guessed->name, .count = unused_gaps,
                         .point = POSITION(at.x, at.y)),
                  "The outer wall has %s, so the %s was taken to be the %s at [%d, %d]; choose "
                  "another with %s=x,y.",
                  unused_gaps == 1 ? "only one gap" : "too many gaps to choose from", guessed->name,
                  end_source_names[guessed->source], at.x, at.y, guessed->name);
    if (reading->has_passed_over)
        task_warn(reading->task,
                  NOTICE("sign_ignored",
                         .point = POSITION(reading->passed_over.x, reading->passed_over.y)),
                  "The sign at [%d, %d] was taken for floor. If it marks an endpoint, give that "
                  "with start=x,y or goal=x,y.",
                  reading->passed_over.x, reading->passed_over.y);
}

static bool find_missing(Reading *reading, const Grid *grid, End ends[2])
{
    const End *missing = &ends[ends[0].points != NULL];
    const End *given = count_missing(ends) == 1 ? &ends[ends[0].points == NULL] : NULL;
    if (!check_strays(reading, missing))
        return false;
    Point marks[MOST_MARKS];
    size_t count = 0;
    for (size_t i = 0; reading->mark_count <= MOST_MARKS && i < reading->mark_count; i++)
        if (!is_taken(ends, reading->marks[i]))
            marks[count++] = reading->marks[i];
    if (count == count_missing(ends)) {
        if (count == 2)
            task_warn(reading->task, NOTICE("ends_unordered", .parameter = "start"),
                      "Two places are marked. The first was taken for the start.");
        guess_in_order(grid, ends, marks, END_FROM_MARKER);
        return true;
    }
    size_t unused_gaps = guess_missing(reading, grid, 1, ends);
    if (!check_drawn_path(reading, ends))
        return false;
    if (count > 0 && missing->source != END_FROM_GAP)
        return task_fail_with(
            reading->task, unclear(missing),
            "There is a mark at [%d, %d], but it is not clear what it stands for.", marks[0].x,
            marks[0].y);
    /* A start on one of several goals would make a false path of no steps. */
    if (ends[1].count > 1 && is_at(&ends[1], ends[0].points[0]))
        return task_fail_with(reading->task, unclear(missing),
                              "The %s is not marked, and no corner is left for it.", missing->name);
    if (count > 0)
        reading_pass_over(reading, marks[0]);
    warn_of_guess(reading, missing, given, unused_gaps);
    return true;
}

/*
 * Warns of short rows, whose padding opened the outer wall. A single one is no mistake if an end
 * lies in that opening: an editor has only stripped the spaces of the gap.
 */
static void warn_of_padded_gaps(const Reading *reading, const End ends[2])
{
    if (reading->padded_gap_count == 0)
        return;
    Point opening = reading->padded_gaps[0].opening;
    bool is_end = is_at(&ends[0], opening) || is_at(&ends[1], opening);
    if (!is_end || reading->padded_gap_count > 1)
        task_warn(
            reading->task,
            NOTICE("row_short", .line = reading_line(reading, reading->padded_gaps[is_end].where)),
            "Line %zu is shorter than the others%s. It was padded with floor, which opens "
            "the outer wall.",
            reading_line(reading, reading->padded_gaps[is_end].where),
            reading->padded_gap_count > 1 ? ", and is not the only one" : "");
}

bool find_ends(Reading *reading, Maze *maze, Provenance *provenance)
{
    const Grid *grid = &maze->grid;
    End ends[2];
    state_ends(reading, ends);
    if (count_missing(ends) > 0 && !find_missing(reading, grid, ends))
        return false;

    maze->goals = task_alloc(reading->task, ends[1].count, sizeof(Cell));
    if (!maze->goals || !check_end(reading, grid, &ends[0], ends[0].points[0]))
        return false;
    maze->start = grid_cell(grid, ends[0].points[0]);
    for (size_t i = 0; i < ends[1].count; i++) {
        if (!check_end(reading, grid, &ends[1], ends[1].points[i]))
            return false;
        maze->goals[maze->goal_count++] = grid_cell(grid, ends[1].points[i]);
    }
    warn_of_padded_gaps(reading, ends);
    provenance->start = ends[0].source;
    provenance->goal = ends[1].source;
    return true;
}
