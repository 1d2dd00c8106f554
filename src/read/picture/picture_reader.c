/*
 * Chooses between the two ways to read a picture: as a square grid (drawing.h), or by following its
 * corridors as in a photograph (read/photo/).
 *
 * A grid that fits is exact, so it is tried first. But nearly any drawing can be read as tiles, and
 * the grid's reader knows few of the ways to mark an end. So where the fit or the ends are a guess,
 * the picture is also solved as a photograph. If the grid was exact, only the photograph's ends are
 * taken. If it was not, the photograph's whole answer is, provided that it has no doubts or that
 * the tiles were only the pixels of a drawing.
 */
#include "read/picture/picture_reader.h"

#include "grid/tiles.h"
#include "read/find_ends.h"
#include "read/photo/photo.h"
#include "read/picture/drawing.h"

/* A larger file of a lossy kind comes from a camera or a scanner, and would fit no grid. */
#define MOST_LOSSY_GRID_PIXELS 6000000

/* Pixels across. A narrower corridor is better read as tiles. */
#define DRAWN_CORRIDOR 4

static bool parse_wall(Task *task, Text wall, WallShade *shade)
{
    bool light = text_is_keyword(wall, "light") || text_is_keyword(wall, "white") ||
                 text_equals(wall, "1") || text_equals(wall, "255");
    *shade = light ? WALLS_LIGHT : wall.size ? WALLS_DARK : WALLS_UNKNOWN;
    return !wall.size || light || text_is_keyword(wall, "dark") || text_is_keyword(wall, "black") ||
           text_equals(wall, "0") ||
           task_fail_for(task, ERROR_INVALID_PARAMETER, "wall",
                         "In a picture, wall must be dark or light.");
}

static Spot spot_of(Point point)
{
    return (Spot){point.x, point.y};
}

static bool check_pixel(Task *task, const Image *image, const char *name, Spot pixel)
{
    /* A tap on a screen may land a little outside the picture. */
    double slack = 0.02 * MAX(image->width, image->height);
    return (pixel.x <= image->width + slack && pixel.y <= image->height + slack) ||
           task_fail_with(
               task,
               FACTS(ERROR_INVALID_ENDPOINT, .parameter = name, .reason = "pixel_outside",
                     .pixel = POSITION(pixel.x, pixel.y)),
               "%s=%.0f,%.0f is outside the picture of %u by %u. A pixel is x,y, counted "
               "from the top left.",
               name, pixel.x, pixel.y, image->width, image->height);
}

static bool open_picture(Reading *reading, Hints *hints, WallShade *shade)
{
    Task *task = reading->task;
    const ReadOptions *options = reading->options;
    *hints = (Hints){{options->has_start_pixel, options->has_goal_pixel},
                     {spot_of(options->start_pixel), spot_of(options->goal_pixel)}};
    PostedPicture *picture = reading->picture = task_zalloc(task, 1, sizeof *picture);
    if (!picture || !image_open(task, reading->body, options->max_pixels, &picture->image))
        return false;
    if (picture->image.caveat)
        return task_fail(task, ERROR_INVALID_MAZE,
                         "The picture is of a %s maze, which cannot be read from its pixels. Send "
                         "its JSON document.",
                         picture->image.caveat);
    return parse_wall(task, options->wall, shade) &&
           check_pixel(task, &picture->image, "start_pixel", hints->at[START]) &&
           check_pixel(task, &picture->image, "goal_pixel", hints->at[GOAL]);
}

/* Without a grid, the points of `start` and `goal` are pixels. */
static bool solve_as_photo(Reading *reading, Hints hints, WallShade shade)
{
    const ReadOptions *options = reading->options;
    const Image *image = &reading->picture->image;
    if (options->has_start)
        hints.at[START] = spot_of(options->start);
    if (options->has_goal)
        hints.at[GOAL] = spot_of(options->goal);
    hints.given[START] |= options->has_start;
    hints.given[GOAL] |= options->has_goal;
    reading->picture->has_grid = false;
    Doubts doubts;
    if (!check_pixel(reading->task, image, "start", hints.at[START]) ||
        !check_pixel(reading->task, image, "goal", hints.at[GOAL]) ||
        !photo_solve(reading->task, &hints, shade, reading->picture, &reading->followed, &doubts))
        return false;
    doubts_warn(reading->task, &doubts);
    return task_ok(reading->task);
}

/* The floor tile or cell nearest to a pixel. A cell that is walled in all round is a hole, not
 * floor. */
static Point nearest_floor(const Reading *reading, Spot pixel)
{
    const Grid *grid = &reading->grid;
    const PostedPicture *picture = reading->picture;
    double step = tiles_per_step(grid), least = INFINITY;
    Spot wanted = {((pixel.x - picture->origin.x) / picture->pitch.x - step + 1) / step,
                   ((pixel.y - picture->origin.y) / picture->pitch.y - step + 1) / step};
    Point nearest = {0, 0};
    for (uint32_t y = 0; y < grid->height; y++) {
        for (uint32_t x = 0; x < grid->width && fabs(y - wanted.y) < least; x++) {
            size_t cell = (size_t)y * grid->width + x;
            double distance = spot_distance((Spot){x, y}, wanted);
            if (distance < least && grid->inside[cell] && (step == 1 || grid->open[cell])) {
                least = distance;
                nearest = (Point){(int32_t)x, (int32_t)y};
            }
        }
    }
    return nearest;
}

static void mark_end(Reading *reading, size_t end, Spot pixel, EndSource source)
{
    Point point = nearest_floor(reading, pixel);
    if (end == START) {
        reading_mark_start(reading, point, source);
    } else {
        reading->goals.size = 0;
        reading_mark_goal(reading, point, source);
    }
}

/* Whether the grid shows its ends, so that no corner will be guessed. */
static bool has_plain_ends(const Reading *reading)
{
    Task trial;
    Reading copy = *reading;
    Maze maze = {.grid = reading->grid};
    Provenance sources;
    task_begin_part(&trial, reading->task);
    copy.task = &trial;
    bool plain = find_ends(&copy, &maze, &sources) && !end_source_is_corner(sources.start) &&
                 !end_source_is_corner(sources.goal);
    if (error_blames_request(trial.error.code))
        task_end(&trial);
    else
        task_end_part(&trial, reading->task);
    return plain;
}

/* Forgets an error that says only that this way of reading the picture does not suit it. */
static bool recover_from_misfit(Task *task)
{
    return task_recover(task, ERROR_INVALID_MAZE) || task_recover(task, ERROR_AMBIGUOUS_BODY) ||
           task_recover(task, ERROR_INVALID_ENDPOINT);
}

/* Whether the tiles are only the pixels of a drawing, whose corridors are many tiles wide. */
static bool is_drawn(const PostedPicture *grid, GridFit fit, double corridor)
{
    enum { MANY = 3 };
    return fit != FIT_EXACT && corridor >= DRAWN_CORRIDOR &&
           (fit == FIT_LOOSE || corridor >= MANY * grid->corridor);
}

/* Solves the picture as a photograph too, and keeps all of that answer, its ends, or nothing. */
static bool also_solve_as_photo(Reading *reading, const Hints *hints, WallShade shade, GridFit fit)
{
    Task *task = reading->task;
    PostedPicture photo = {.image = reading->picture->image};
    Doubts doubts;
    bool solved = photo_solve(task, hints, shade, &photo, &reading->followed, &doubts);
    bool has_route = solved && photo.route.count && photo.corridor >= DRAWN_CORRIDOR;
    if (is_drawn(reading->picture, fit, photo.corridor) ||
        (has_route && fit != FIT_EXACT && !doubts.has_any)) {
        *reading->picture = photo;
        doubts_warn(task, &doubts);
    } else if (has_route && fit == FIT_EXACT) {
        mark_end(reading, START, photo.start, reading->followed.start);
        mark_end(reading, GOAL, photo.goal, reading->followed.goal);
        doubts_warn(task, &doubts);
    } else {
        if (task_recover(task, ERROR_AMBIGUOUS_BODY) && photo.corridor >= DRAWN_CORRIDOR)
            task_warn(task, NOTICE("ends_unclear", .parameter = "start_pixel"),
                      "The picture does not show both ends clearly; start_pixel and "
                      "goal_pixel give them.");
        recover_from_misfit(task);
        task_recover(task, ERROR_OVER_BUDGET);
    }
    return task_ok(task);
}

static bool needs_photo_solver(const Reading *reading, const Hints *hints, GridFit fit)
{
    const ReadOptions *options = reading->options;
    const PostedPicture *picture = reading->picture;
    if (options->has_start || options->has_goal || drawing_is_tiny(&picture->image) ||
        (fit == FIT_EXACT && picture->corridor < DRAWN_CORRIDOR))
        return false;
    /* A loose fit with tiles larger than a pixel means that thin lines were erased to get it. */
    if ((fit == FIT_LOOSE && picture->corridor > 1) ||
        (fit != FIT_EXACT && (hints->given[START] || hints->given[GOAL])))
        return true;
    return (fit == FIT_EXACT || !options->wall.size) && !has_plain_ends(reading);
}

bool read_photo(Reading *reading)
{
    Hints hints;
    WallShade shade = WALLS_UNKNOWN;
    return open_picture(reading, &hints, &shade) && solve_as_photo(reading, hints, shade);
}

bool read_picture(Reading *reading)
{
    Task *task = reading->task;
    Hints hints;
    WallShade shade = WALLS_UNKNOWN;
    GridFit fit = FIT_LOOSE;
    if (!open_picture(reading, &hints, &shade))
        return false;
    const Image *image = &reading->picture->image;
    if (image->lossy && (uint64_t)image->width * image->height > MOST_LOSSY_GRID_PIXELS)
        return solve_as_photo(reading, hints, shade);
    if (!drawing_read(reading, shade == WALLS_LIGHT, &fit))
        return recover_from_misfit(task) && solve_as_photo(reading, hints, shade);

    /* Blur and noise make many a photograph fit a loose grid. */
    if (image->lossy && fit == FIT_LOOSE && !drawing_is_tiny(image))
        return solve_as_photo(reading, hints, shade);

    for (size_t end = 0; end < END_COUNT; end++)
        if (hints.given[end])
            mark_end(reading, end, hints.at[end], END_FROM_QUERY);
    return task_ok(task) && (!needs_photo_solver(reading, &hints, fit) ||
                             also_solve_as_photo(reading, &hints, shade, fit));
}
