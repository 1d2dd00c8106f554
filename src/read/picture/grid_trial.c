#include "read/picture/grid_trial.h"

#include "grid/tiles.h"
#include "image/posted.h"
#include "read/ends/find_ends.h"
#include "read/photo/check/route_check.h"
#include "read/picture/hole.h"
#include "read/picture/sample_grid.h"
#include "solve/solver.h"

double grid_corridor(const Sample *sample)
{
    return fmin(sample->pitch.x, sample->pitch.y) * (sample->unit == UNIT_CELLS ? 1.5 : 1);
}

bool grid_take(Reading *reading, const Sample *sample, const GridEnds *ends)
{
    Task *task = reading->task;
    PostedPicture *picture = reading->picture;
    if (!hole_close(task, sample) || !sample_to_grid(reading, sample))
        return false;
    picture->has_grid = true;
    picture->origin = sample->origin;
    picture->pitch = sample->pitch;
    picture->corridor = grid_corridor(sample);
    reading->provenance.walls =
        task_format(task, "%s pixels as wall, %s", sample->ink_name, reading->provenance.walls);
    return grid_ends_mark(ends, reading);
}

static Spot pixel_of(const Sample *sample, const Grid *grid, Cell cell)
{
    Point tile = tiles_point(grid, cell);
    return sample_pixel(sample, (Spot){tile.x, tile.y});
}

/* A cell or tile with a colour on its floor that lies next to both markers, or NO_TILE. */
static size_t find_drawn_solution(const Sample *sample)
{
    int step = sample->unit == UNIT_CELLS ? 2 : 1;
    Plane tiles = {sample->width, sample->height, sample->tiles};
    unsigned at_start = 0; /* a bit for each value */
    for (size_t end = START; end <= GOAL && sample_markers(sample) == END_COUNT; end++) {
        Spot marker = sample_tile(sample, sample_marker(sample, end));
        for (int i = 0; i < 9; i++) {
            int across = i % 3 - 1, down = i / 3 - 1;
            size_t tile =
                plane_index(tiles, (Spot){marker.x + across * step, marker.y + down * step});
            unsigned value = tiles.values[tile];
            if (value <= SAMPLE_FLOOR || value == SAMPLE_START || value == SAMPLE_GOAL ||
                value == SAMPLE_SIGN)
                continue;
            if (end == START)
                at_start |= 1U << value;
            else if (at_start >> value & 1)
                return tile;
        }
    }
    return NO_TILE;
}

static Claim claim_of(const Sample *sample, const Provenance *sources)
{
    Spot first = sample->origin;
    Spot last = sample_pixel(sample, (Spot){sample->width - 1, sample->height - 1});
    double room = fmax(sample->pitch.x, sample->pitch.y) * (sample->unit == UNIT_CELLS ? 2 : 1);
    Claim claim = {
        .maze = {(int32_t)first.x, (int32_t)first.y, (int32_t)last.x + 1, (int32_t)last.y + 1},
        sample->unit == UNIT_CELLS ? 0.85 * room : room,
        sample->has_light_walls,
        .has_outside = sample_has_outside(sample),
        .ends_on_marks = sources->start == END_FROM_MARKER && sources->goal == END_FROM_MARKER &&
                         (!sample->has_light_walls || sample_markers(sample) == END_COUNT),
        .mark_radii = {room / 2, room / 2}};
    claim.may_be_shaded = sample->unit == UNIT_TILES && sample_markers(sample) == END_COUNT;
    size_t drawn = find_drawn_solution(sample);
    claim.has_solution = drawn != NO_TILE;
    if (claim.has_solution)
        claim.on_solution = sample_pixel(sample, sample_tile(sample, drawn));
    for (size_t end = 0; end < END_COUNT && sample_markers(sample) == END_COUNT; end++) {
        Spot at = sample_pixel(sample, sample_tile(sample, sample_marker(sample, end)));
        claim.markers[end] = (Rect){(int32_t)(at.x - room / 2), (int32_t)(at.y - room / 2),
                                    (int32_t)(at.x + room / 2) + 1, (int32_t)(at.y + room / 2) + 1};
    }
    return claim;
}

/* A sign may be a stair or a door, which would join what seems to be apart. */
static Doubt doubt_of_sealed(const Sample *sample, Spot start)
{
    size_t places[2];
    if (sample_find(sample, SAMPLE_SIGN, places))
        return (Doubt){DOUBT_SEALED, sample_pixel(sample, sample_tile(sample, places[0]))};
    return (Doubt){sample->has_hidden_lines ? DOUBT_SEALED : DOUBT_NONE, start};
}

static GridOutcome solve_and_check(Reading *trial, const Sample *sample, const Bitmap *bitmap,
                                   const Hints *hints, Doubt *doubt)
{
    Task *task = trial->task;
    Maze *maze = &trial->maze;
    Solution solution;
    if ((grid_can(&maze->grid, GRID_TAKES_RULE) && !tiles_connect(task, &maze->grid, (Rule){0})) ||
        !find_ends(trial) || !solve(task, maze, NULL, NULL, &solution))
        return GRID_UNUSABLE;
    bool is_solved = solution.outcome == OUTCOME_SOLVED;
    const Cell ends[END_COUNT] = {maze->start, maze->goals[0]};
    const Cell *cells = is_solved ? solution.path.cells : ends;
    Claim claim = claim_of(sample, &trial->provenance);
    claim.route.count = is_solved ? solution.path.length : END_COUNT;
    claim.route.spots = task_alloc(task, claim.route.count, sizeof(Spot));
    if (!claim.route.spots)
        return GRID_UNUSABLE;
    for (size_t i = 0; i < claim.route.count; i++)
        claim.route.spots[i] = pixel_of(sample, &maze->grid, cells[i]);
    Hints stated = *hints;
    const bool has_point[END_COUNT] = {trial->options->has_start, trial->options->has_goal};
    for (size_t end = 0; end < END_COUNT; end++) {
        stated.given[end] |= has_point[end];
        stated.at[end] = has_point[end] ? pixel_of(sample, &maze->grid, ends[end]) : stated.at[end];
    }
    if (!(is_solved ? route_check : route_check_ends)(task, bitmap, &stated, &claim, doubt))
        return GRID_UNUSABLE;
    if (!is_solved && !doubt->kind)
        *doubt = doubt_of_sealed(sample, claim.route.spots[START]);
    return doubt->kind ? GRID_DOUBTED : is_solved ? GRID_SOLVED : GRID_SEALED;
}

GridOutcome grid_try(const Reading *reading, const Sample *sample, const GridEnds *ends,
                     const Bitmap *bitmap, const Hints *hints, Doubt *doubt)
{
    Task task;
    task_begin_part(&task, reading->task);
    PostedPicture picture = *reading->picture;
    Reading trial = *reading;
    trial.task = trial.gaps.task = trial.ends[START].points.task = trial.ends[GOAL].points.task =
        &task;
    trial.picture = &picture;
    Sample copy = *sample;
    copy.tiles = plane_copy(&task, (Plane){sample->width, sample->height, sample->tiles}).values;
    GridOutcome outcome = copy.tiles && grid_take(&trial, &copy, ends)
                              ? solve_and_check(&trial, &copy, bitmap, hints, doubt)
                              : GRID_UNUSABLE;
    if (task.error.code == ERROR_UNCERTAIN_PICTURE) {
        *doubt = (Doubt){DOUBT_MOVED, {task.error.message.pixel.x, task.error.message.pixel.y}};
        outcome = GRID_DOUBTED;
    }
    if (task.error.code == ERROR_OVER_BUDGET || task.error.code == ERROR_MAZE_TOO_LARGE ||
        !error_blames_request(task.error.code))
        task_take_error(reading->task, &task);
    task_end(&task);
    return outcome;
}
