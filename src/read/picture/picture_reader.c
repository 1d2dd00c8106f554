/*
 * Reads a picture by proposing readings, checking each, and taking the first that passes:
 *
 *   1. each square grid that fits (drawing.h), since a grid is exact;
 *   2. the corridors, followed as in a photograph (read/photo/).
 *
 * A reading passes if the picture bears out its route (read/photo/check/). A grid with no route is
 * believed only when every other reading has failed, and a photograph with none is never believed.
 * If nothing passes, the refusal is about the reading that got furthest.
 */
#include "read/picture/picture_reader.h"

#include "image/posted.h"
#include "read/picture/drawing.h"
#include "read/picture/grid_trial.h"
#include "read/picture/refusals.h"

/* A larger file of a lossy kind comes from a camera or a scanner, and would fit no grid. */
#define MOST_LOSSY_GRID_PIXELS 6000000

/* A larger picture is halved for the check of a grid. */
#define MOST_CHECKED_PIXELS 17000000

/* Pixels across. In narrower corridors the tiles are the pixels, and there is no more to check. */
#define DRAWN_CORRIDOR 4

typedef struct {
    Sample sample; /* without tiles if there is none */
    GridEnds ends;
    GridOutcome outcome;
    Doubt doubt;
} TriedGrid;

typedef struct {
    GridJudge judge; /* first, so that a pointer to it is one to this */
    Reading *reading;
    Hints hints;
    Bitmap bitmap; /* decoded when first needed */
    TriedGrid best;
    bool has_grid_without_ends;
    bool has_photo;
    PhotoAnswer photo;
} Chooser;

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

static bool open_picture(Reading *reading, Hints *hints)
{
    Task *task = reading->task;
    const ReadOptions *options = reading->options;
    *hints = (Hints){{options->has_start_pixel, options->has_goal_pixel},
                     {spot_of(options->start_pixel), spot_of(options->goal_pixel)},
                     .has_open = options->has_open_pixel,
                     spot_of(options->open_pixel)};
    PostedPicture *picture = reading->picture = task_zalloc(task, 1, sizeof *picture);
    if (!picture || !image_open(task, reading->body, options->max_pixels, &picture->image))
        return false;
    if (picture->image.caveat)
        return task_fail(task, ERROR_INVALID_MAZE,
                         "The picture is of a %s maze, which cannot be read from its pixels. Send "
                         "its JSON document.",
                         picture->image.caveat);
    return parse_wall(task, options->wall, &hints->shade) &&
           check_pixel(task, &picture->image, "open_pixel", hints->open) &&
           check_pixel(task, &picture->image, "start_pixel", hints->at[START]) &&
           check_pixel(task, &picture->image, "goal_pixel", hints->at[GOAL]);
}

static bool names_points(const Reading *reading)
{
    return reading->options->has_start || reading->options->has_goal;
}

/* Solves it once, however often it is asked for. */
static const PhotoAnswer *photo_of(Chooser *chooser)
{
    if (!chooser->has_photo)
        photo_solve(chooser->reading->task, &chooser->reading->picture->image, &chooser->hints,
                    &chooser->photo);
    chooser->has_photo = true;
    return &chooser->photo;
}

/* Whether the tiles are only the pixels of a drawing, or were cut from it at random. */
static bool is_drawing(Chooser *chooser, const Sample *sample)
{
    enum { MANY = 3 };
    const Image *image = &chooser->reading->picture->image;
    if (sample->fit == FIT_EXACT || drawing_is_tiny(image))
        return false;
    /* Blur and noise make many a photograph fit a loose grid. */
    if (image->lossy && sample->fit == FIT_LOOSE)
        return true;
    bool has_pixels = chooser->hints.given[START] || chooser->hints.given[GOAL];
    if (names_points(chooser->reading) || (chooser->hints.shade && !has_pixels))
        return false;
    const PhotoAnswer *photo = photo_of(chooser);
    return photo->corridor >= DRAWN_CORRIDOR &&
           (sample->fit == FIT_LOOSE || photo->outcome == PHOTO_SOLVED ||
            photo->corridor >= MANY * grid_corridor(sample));
}

static bool find_grid_ends(Chooser *chooser, TriedGrid *grid, bool is_fine)
{
    static const PhotoAnswer no_photo = {PHOTO_NO_MAZE};
    const Reading *reading = chooser->reading;
    bool is_map = is_fine || names_points(reading) || drawing_is_tiny(&reading->picture->image);
    return grid_ends_find(&grid->sample, reading->options, &chooser->hints, NULL, &grid->ends) ||
           grid_ends_find(&grid->sample, reading->options, &chooser->hints,
                          is_map ? &no_photo : photo_of(chooser), &grid->ends);
}

static GridOutcome check_grid(Chooser *chooser, TriedGrid *grid)
{
    const Reading *reading = chooser->reading;
    if (!chooser->bitmap.colors && !image_to_bitmap(reading->task, &reading->picture->image,
                                                    MOST_CHECKED_PIXELS, &chooser->bitmap))
        return GRID_UNUSABLE;
    return grid_try(reading, &grid->sample, &grid->ends, &chooser->bitmap, &chooser->hints,
                    &grid->doubt);
}

/*
 * Points of the query would mean other places in another reading. And a grid with both markers, and
 * nothing around it, is surely the maze, whether it has a route or not.
 */
static bool is_final(const Reading *reading, const TriedGrid *grid)
{
    const Sample *sample = &grid->sample;
    return grid->outcome == GRID_SOLVED || names_points(reading) ||
           (grid->outcome == GRID_SEALED && sample->fit == FIT_EXACT && !sample->has_labels &&
            sample_markers(sample) == END_COUNT);
}

static bool judge_grid(GridJudge *judge, const Sample *sample)
{
    Chooser *chooser = (Chooser *)judge;
    const Reading *reading = chooser->reading;
    const Image *image = &reading->picture->image;
    TriedGrid grid = {*sample};
    double shrink = ceil(sqrt((double)image->width * image->height / MOST_CHECKED_PIXELS));
    bool is_fine = grid_corridor(sample) < DRAWN_CORRIDOR * shrink;
    WallShade shade = sample->has_light_walls ? WALLS_LIGHT : WALLS_DARK;
    if ((chooser->hints.shade && shade != chooser->hints.shade) || is_drawing(chooser, sample))
        return false;
    /* Without markers, the inside of a shaped maze cannot be told from the way round it. */
    if (sample->unit == UNIT_CELLS && !sample_is_walled(sample) && !sample_has_start(sample))
        return false;
    /* Markers lie on the floor, so they settle which shade the walls have. */
    if (sample->fit == FIT_EXACT && sample_markers(sample) == END_COUNT)
        chooser->hints.shade = shade;
    if (!find_grid_ends(chooser, &grid, is_fine)) {
        chooser->has_grid_without_ends = true;
        return true;
    }
    bool needs_check = !is_fine && !sample->is_invisible && !reading->options->is_for_queries;
    grid.outcome = needs_check ? check_grid(chooser, &grid) : GRID_SOLVED;
    if (!chooser->best.sample.tiles || grid.outcome > chooser->best.outcome)
        chooser->best = grid;
    return is_final(reading, &grid);
}

static bool take_grid(const Chooser *chooser)
{
    const TriedGrid *grid = &chooser->best;
    Task *task = chooser->reading->task;
    if (grid->outcome == GRID_DOUBTED)
        return refuse_doubted(task, &chooser->reading->picture->image, &chooser->hints, grid->doubt,
                              &chooser->photo.ends);
    if (grid->sample.is_last_resort)
        task_warn(task, NOTICE("pixels_as_tiles", .parameter = "input"),
                  "No grid fits the picture, so each pixel was read as a tile. For a "
                  "drawing or a photograph, add input=photo.");
    return grid_take(chooser->reading, &grid->sample, &grid->ends);
}

static bool take_photo(Reading *reading, const PhotoAnswer *photo)
{
    PostedPicture *picture = reading->picture;
    picture->corridor = photo->corridor;
    picture->route = photo->route;
    picture->start = photo->route.spots[0];
    picture->goal = photo->route.spots[photo->route.count - 1];
    reading->provenance = (Provenance){
        "photo",
        task_format(reading->task, "%s lines as wall, with corridors about %.0f pixels wide",
                    photo->has_light_walls ? "light" : "dark", photo->corridor),
        photo->ends.sources[START], photo->ends.sources[GOAL], picture};
    return task_ok(reading->task);
}

/* Without a grid, the points of `start` and `goal` are pixels. */
static bool take_points_as_pixels(Chooser *chooser)
{
    const Reading *reading = chooser->reading;
    const ReadOptions *options = reading->options;
    Hints *hints = &chooser->hints;
    if (options->has_start)
        hints->at[START] = spot_of(options->start);
    if (options->has_goal)
        hints->at[GOAL] = spot_of(options->goal);
    hints->given[START] |= options->has_start;
    hints->given[GOAL] |= options->has_goal;
    return check_pixel(reading->task, &reading->picture->image, "start", hints->at[START]) &&
           check_pixel(reading->task, &reading->picture->image, "goal", hints->at[GOAL]);
}

static bool choose(Chooser *chooser)
{
    Reading *reading = chooser->reading;
    Task *task = reading->task;
    const TriedGrid *grid = chooser->best.sample.tiles ? &chooser->best : NULL;
    task_free(task, chooser->bitmap.colors);
    if (grid && is_final(reading, grid))
        return take_grid(chooser);
    if (chooser->has_grid_without_ends && !grid && (!chooser->has_photo || names_points(reading)))
        return refuse_unclear_ends(task, &chooser->hints, &chooser->photo.ends);
    if (!take_points_as_pixels(chooser))
        return false;
    const PhotoAnswer *photo = photo_of(chooser);
    if (!task_ok(task))
        return false;
    if (photo->outcome == PHOTO_SOLVED)
        return take_photo(reading, photo);
    /* A grid that fails at its ends, or for its shade, is likely not the maze at all. */
    bool is_maze = grid && (grid->outcome == GRID_SEALED || grid->doubt.kind == DOUBT_SEALED ||
                            grid->doubt.kind == DOUBT_BARRED);
    bool is_further =
        grid && (photo->outcome == PHOTO_NO_MAZE ||
                 (photo->outcome == PHOTO_ENDS_UNCLEAR && grid->doubt.kind == DOUBT_MOVED));
    if (is_maze || is_further)
        return take_grid(chooser);
    if (photo->outcome == PHOTO_DOUBTED)
        return refuse_doubted(task, &reading->picture->image, &chooser->hints, photo->doubt,
                              &photo->ends);
    return photo->outcome == PHOTO_NO_MAZE && !chooser->has_grid_without_ends
               ? refuse_no_maze(task)
               : refuse_unclear_ends(task, &chooser->hints, &photo->ends);
}

bool read_photo(Reading *reading)
{
    Chooser chooser = {.reading = reading};
    return open_picture(reading, &chooser.hints) && choose(&chooser);
}

bool read_picture(Reading *reading)
{
    Chooser chooser = {{judge_grid}, reading};
    if (!open_picture(reading, &chooser.hints))
        return false;
    const Image *image = &reading->picture->image;
    bool may_be_grid =
        !image->lossy || (uint64_t)image->width * image->height <= MOST_LOSSY_GRID_PIXELS;
    return (!may_be_grid || drawing_propose(reading->task, image, reading->options,
                                            chooser.hints.shade == WALLS_LIGHT, &chooser.judge)) &&
           choose(&chooser);
}
