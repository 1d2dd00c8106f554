/*
 * Finds the square grid in a clean picture. It may have one pixel for each tile, tiles that are
 * scaled up, or cells with lines for walls.
 *
 * One try goes through the files of this folder:
 *
 *   ink         decides which pixels are wall
 *   ink_bounds  finds the frame, the rectangle that the maze fills
 *   runs        measures how thick walls and floor are within it
 *   lattice     fits evenly spaced lines to those, and checks every tile against the pixels
 *   sample      holds the result, a value for each tile, and makes a grid of it
 *
 * The ink and the frame are both guesses. The plain one is dark walls, with nothing around them but
 * a margin. If that leaves doubt, others are tried: stronger and fainter ink, light walls, each
 * hue, and frames without a border or a caption. Those count only if they give a lattice of cells
 * within an outer wall. The last resorts are to erase thin lines, and to take each pixel for a
 * tile.
 */
#include "read/picture/drawing.h"

#include "read/picture/hole.h"
#include "read/picture/ink_bounds.h"
#include "read/picture/lattice.h"

/*
 * The percent of a frame's edge that is wall, if it has an outer wall of any kind; and if it has
 * one that is whole but for a few gaps.
 */
enum { OUTLINED = 60, WALLED = 70 };

/* Sides in pixels, up to which a picture is more likely to hold tiles than a drawing. */
enum { TINY = 32, SMALL = 64 };

typedef struct {
    Reading *reading;
    Task *task;
    Pixels pixels;
    size_t counts[TONE_COUNT];
    Sample best; /* without tiles until something fits */
    const char *best_ink;
    bool best_is_dark;
    bool lost_hairlines, is_fine; /* which last resort gave the best sample, if any */
} GridFinder;

/*
 * The part that is cut into tiles. Around an outer wall the margin is no part of the maze; if there
 * is no outer wall, it is floor.
 */
static Frame tiled_part(const WallInk *ink, Frame frame, Frame page)
{
    bool outlined = ink_edge(ink, frame).percent > OUTLINED && MIN(frame.width, frame.height) > 2;
    return outlined ? frame : page;
}

/*
 * Tiles can happen to fit a lattice of cells too, and only the size of a marker can tell them
 * apart. Says whether there is a marker, and reason to try tiles as well.
 */
static bool may_be_tiles(const WallInk *ink, const Runs runs[2], const Sample *cells)
{
    bool thick = runs[0].wall > 1 && runs[0].wall <= MAX(runs[0].floor, runs[1].floor);
    return ink->has_green && (thick || sample_markers(cells) < 2 ||
                              (!runs[0].has_thin_walls && !runs[1].has_thin_walls));
}

/*
 * Whether a reading as tiles beats one as cells, chiefly by finding each marker in a single tile.
 */
static bool are_better(const Sample *tiles, const Sample *cells)
{
    bool same_size = tiles->width == cells->width && tiles->height == cells->height;
    unsigned markers = sample_markers(tiles), in_cells = sample_markers(cells);
    return markers >= MAX(in_cells, 1) && sample_is_closed(tiles) &&
           (!same_size || !sample_has_posts(tiles) || markers > in_cells);
}

/* False without an error if the drawing within this frame fits no grid. */
static bool fit_grid(Task *task, const WallInk *ink, Frame frame, Frame page, Sample *sample)
{
    Runs runs[2];
    Sample tiles = {0};
    if (!frame.width || !runs_measure(task, ink, frame, runs))
        return false;
    Frame tiled = tiled_part(ink, frame, page);
    if (ink->crisp && (runs[0].floor == 1 || runs[1].floor == 1) &&
        (runs[0].wall == 1 ||
         (!runs[0].has_thin_walls && !runs[1].has_thin_walls && !ink_edge(ink, frame).gaps)))
        return sample_pixels(task, ink, tiled, sample);
    bool cells = lattice_of_cells(task, ink, frame, runs, sample);
    if (cells && !may_be_tiles(ink, runs, sample))
        return true;
    if (!task_ok(task) || (!frame_equals(tiled, frame) && !runs_measure(task, ink, tiled, runs)))
        return false;
    bool fits = cells && runs[0].wall == 1 ? sample_pixels(task, ink, tiled, &tiles)
                                           : lattice_of_tiles(task, ink, tiled, runs, &tiles);
    bool better = fits && (!cells || are_better(&tiles, sample));
    task_free(task, better ? sample->tiles : tiles.tiles);
    *sample = better ? tiles : *sample;
    return (better || cells) && task_ok(task);
}

static bool is_convincing(const Sample *sample)
{
    return sample_is_walled(sample) && sample_is_lattice(sample) && sample_has_inner_walls(sample);
}

static bool keep(GridFinder *finder, const WallInk *ink, Sample sample)
{
    task_free(finder->task, finder->best.tiles);
    finder->best = sample;
    finder->best_ink = ink->name;
    finder->best_is_dark = ink->is_dark;
    return true;
}

static bool try_frame(GridFinder *finder, const WallInk *ink, Frame frame)
{
    Sample sample = {0};
    if (ink_edge(ink, frame).percent >= WALLED &&
        fit_grid(finder->task, ink, frame, frame, &sample) && is_convincing(&sample))
        return keep(finder, ink, sample);
    task_free(finder->task, sample.tiles);
    return false;
}

/*
 * Tries each likely frame. The one within a border comes first, since the strip between the border
 * and the maze could pass for a corridor.
 */
static bool try_ink(GridFinder *finder, const WallInk *ink)
{
    Task *task = finder->task;
    Frame all = ink_bounds(task, ink, ink_whole(ink)), main = ink_main_bounds(task, ink, all);
    return try_frame(finder, ink, ink_within_border(task, ink, main)) ||
           try_frame(finder, ink, all) ||
           (!frame_equals(main, all) && try_frame(finder, ink, main));
}

static bool try_brightness(GridFinder *finder, bool light)
{
    static const unsigned cuts[] = {USUAL_INK, STRONG_INK, FAINT_INK};
    WallInk ink = {.pixels = finder->pixels}, last = ink;
    for (size_t i = 0; i < COUNT_OF(cuts) && task_ok(finder->task); i++, last = ink) {
        if (!ink_by_brightness(&ink, finder->counts, light, cuts[i]))
            return false;
        size_t changed = 0;
        for (unsigned tone = 0; tone < TONE_COUNT; tone++)
            changed += ink.is_wall[tone] != last.is_wall[tone] ? finder->counts[tone] : 0;
        if (changed && try_ink(finder, &ink))
            return true;
    }
    return false;
}

static bool try_hues(GridFinder *finder)
{
    WallInk ink = {.pixels = finder->pixels};
    for (Hue hue = HUE_GRAY; hue < HUE_CLEAR && task_ok(finder->task); hue++)
        if (ink_by_hue(&ink, finder->counts, hue) && try_ink(finder, &ink))
            return true;
    return false;
}

/*
 * Erases thin lines, such as a plot's axes, from the pixels themselves, and tries again within the
 * frame that they drew. What is left must have tiles larger than a pixel, or else the thin lines
 * were its walls.
 */
static void try_without_hairlines(GridFinder *finder, const WallInk *ink)
{
    Task *task = finder->task;
    Frame page = ink_main_bounds(task, ink, ink_whole(ink));
    Sample sample = {0};
    WallInk light = {.pixels = finder->pixels};
    if (!ink_erase_hairlines(task, ink) ||
        (ink_by_brightness(&light, finder->counts, true, USUAL_INK) &&
         try_frame(finder, &light, page)))
        return;
    if (fit_grid(task, ink, ink_bounds(task, ink, page), page, &sample) &&
        sample.unit != UNIT_PIXELS && sample_has_inner_walls(&sample))
        finder->lost_hairlines = keep(finder, ink, sample);
}

static bool has_two_tones(const GridFinder *finder)
{
    size_t tones = 0;
    for (unsigned tone = 0; tone < TONE_COUNT; tone++)
        tones += finder->counts[tone] > 2; /* a marker is a single pixel */
    return tones <= 2;
}

/*
 * Where no lattice fits, each pixel is a tile if the query names the walls. In a picture of two
 * tones it is enough that the query names a tile, or that the corridors are as fine as pixels.
 */
static bool sample_each_pixel(GridFinder *finder, const WallInk *ink, Sample *sample)
{
    const ReadOptions *options = finder->reading->options;
    Frame page = ink_whole(ink), frame = ink_bounds(finder->task, ink, page);
    Runs runs[2];
    bool names_pixels = options->has_start_pixel || options->has_goal_pixel;
    if (finder->reading->picture->image.lossy)
        return false;
    if (!names_pixels && (options->wall.size ||
                          (has_two_tones(finder) && (options->has_start || options->has_goal))))
        return sample_pixels(finder->task, ink, page, sample);
    if (!has_two_tones(finder) || !frame.width || !runs_measure(finder->task, ink, frame, runs) ||
        !runs[0].is_fine || !runs[1].is_fine ||
        !sample_pixels(finder->task, ink, tiled_part(ink, frame, page), sample))
        return false;
    finder->is_fine = sample_is_walled(sample) || ink_edge(ink, frame).percent >= WALLED;
    return finder->is_fine;
}

static void try_last_resorts(GridFinder *finder, const WallInk *ink, bool light)
{
    Sample each_pixel = {0};
    bool are_tiles = sample_each_pixel(finder, ink, &each_pixel);
    if (!light)
        try_without_hairlines(finder, ink);
    if (!are_tiles || finder->best.tiles)
        return;
    task_warn(finder->task, NOTICE("pixels_as_tiles", .parameter = "input"),
              "No grid fits the picture, so each pixel was read as a tile. For a "
              "drawing or a photograph, add input=photo.");
    keep(finder, ink, each_pixel);
}

/*
 * Any picture at all can be read a pixel at a time, and most fit one cell. So there has to be a
 * sign that a maze was meant: an outer wall, a small size, or a query that treats it as one.
 */
static bool is_plausible(const GridFinder *finder, const WallInk *ink, const Sample *sample,
                         Frame frame)
{
    const ReadOptions *options = finder->reading->options;
    if (sample_has_start(sample) || options->wall.size || options->has_start || options->has_goal)
        return true;
    if (sample->unit == UNIT_CELLS)
        return sample->width > 3 || sample->height > 3;
    /* An outline that is full of holes may be the corridors of walls as light as the margin. */
    if (sample->unit == UNIT_TILES)
        return frame_equals(tiled_part(ink, frame, ink_whole(ink)), ink_whole(ink)) ||
               sample_is_walled(sample);
    uint32_t side = MAX(sample->width, sample->height);
    bool fills_page = frame.width == sample->width && frame.height == sample->height;
    return side <= (fills_page ? SMALL : TINY) || sample_is_walled(sample) ||
           (fills_page && sample_is_orderly(sample));
}

/* Keeps the plain guess if it fits, and returns whether it leaves no doubt. */
static bool try_plain(GridFinder *finder, const WallInk *ink)
{
    Task *task = finder->task;
    Frame page = ink_whole(ink), frame = ink_bounds(task, ink, page);
    Sample sample = {0};
    bool fits = fit_grid(task, ink, frame, page, &sample);
    fits = fits && is_plausible(finder, ink, &sample, frame);
    if (!fits && task_ok(task) && ink->crisp && MAX(page.width, page.height) <= SMALL)
        fits = sample_pixels(task, ink, tiled_part(ink, frame, page), &sample) &&
               is_plausible(finder, ink, &sample, frame) &&
               (sample_has_inner_walls(&sample) || MAX(page.width, page.height) <= TINY);
    if (!fits)
        return false;
    keep(finder, ink, sample);
    return sample_has_start(&sample) ||
           (is_convincing(&sample) && !ink_within_border(task, ink, frame).width);
}

static bool find_maze(GridFinder *finder, bool light, bool stated)
{
    WallInk ink = {.pixels = finder->pixels};
    bool has_walls = ink_by_brightness(&ink, finder->counts, light, USUAL_INK);
    bool settled = (has_walls && try_plain(finder, &ink)) || try_brightness(finder, light) ||
                   (!stated && (try_brightness(finder, true) || try_hues(finder)));
    if (has_walls && !settled && !finder->best.tiles)
        try_last_resorts(finder, &ink, light);
    return (finder->best.tiles && task_ok(finder->task)) ||
           task_fail(finder->task, ERROR_INVALID_MAZE, "No square grid fits the picture.");
}

static GridFit fit_of(const GridFinder *finder)
{
    const Sample *best = &finder->best;
    bool is_walled = sample_is_walled(best);
    if (best->unit == UNIT_CELLS || finder->is_fine || sample_has_start(best) ||
        (is_walled && (best->unit == UNIT_TILES || sample_is_lattice(best))))
        return FIT_EXACT;
    return is_walled || (best->unit == UNIT_TILES && !finder->lost_hairlines) ? FIT_PLAUSIBLE
                                                                              : FIT_LOOSE;
}

bool drawing_is_tiny(const Image *image)
{
    return MAX(image->width, image->height) <= SMALL;
}

bool drawing_read(Reading *reading, bool light_walls, GridFit *fit)
{
    Task *task = reading->task;
    PostedPicture *picture = reading->picture;
    GridFinder finder = {.reading = reading, .task = task};
    if (!image_to_tones(task, &picture->image, &finder.pixels))
        return false;
    pixels_count(&finder.pixels, finder.counts);
    bool found = find_maze(&finder, light_walls, reading->options->wall.size > 0);
    task_free(task, finder.pixels.tones);
    if (!found)
        return false;
    *fit = fit_of(&finder);
    if (!hole_close(task, &finder.best) || !sample_to_grid(reading, &finder.best))
        return false;
    task_free(task, finder.best.tiles);
    picture->has_grid = true;
    picture->origin = finder.best.origin;
    picture->pitch = finder.best.pitch;
    picture->corridor =
        fmin(picture->pitch.x, picture->pitch.y) * (finder.best.unit == UNIT_CELLS ? 1.5 : 1);
    reading->other_wall = finder.best_is_dark ? "light" : "dark";
    reading->walls = task_format(task, "%s pixels as wall, %s", finder.best_ink, reading->walls);
    return task_ok(task);
}
