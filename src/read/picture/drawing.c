/*
 * Finds the square grids that fit a clean picture. One may have a pixel for each tile, tiles that
 * are scaled up, or cells with lines for walls.
 *
 * Each fit goes through the files of this folder:
 *
 *   ink         decides which pixels are wall
 *   ink_bounds  finds the frame, the rectangle that the maze fills
 *   runs        measures how thick walls and floor are within it
 *   lattice     fits evenly spaced lines to those, and compares every tile with the pixels
 *   sample      holds the result, a value for each tile
 *
 * The ink and the frame are both guesses, so several are proposed. The plain one is dark walls,
 * with nothing around them but a margin. Then come the same without dots, stronger and fainter ink,
 * light walls, each hue, and frames without a border or a caption. Those count only if they give a
 * lattice within an outer wall. The last are to erase thin lines, and to take each pixel for a
 * tile.
 */
#include "read/picture/drawing.h"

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
    Task *task;
    const Image *image;
    const ReadOptions *options;
    GridJudge *judge;
    Pixels pixels;
    size_t counts[TONE_COUNT];
    Sample last; /* that was proposed; without tiles until something fits */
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

/*
 * False without an error if the drawing within this frame fits no grid. The lattice is measured in
 * `bare`, which is the ink or a cleaner copy of it.
 */
static bool fit_grid(Task *task, const WallInk *ink, const WallInk *bare, Frame frame, Frame page,
                     Sample *sample)
{
    Runs runs[2];
    Sample tiles = {0};
    if (!frame.width || !runs_measure(task, bare, frame, runs))
        return false;
    Frame tiled = tiled_part(ink, frame, page);
    if (ink->crisp && (runs[0].floor == 1 || runs[1].floor == 1) &&
        (runs[0].wall == 1 ||
         (!runs[0].has_thin_walls && !runs[1].has_thin_walls && !ink_edge(ink, frame).gaps)))
        return sample_pixels(task, ink, tiled, sample);
    bool cells = lattice_of_cells(task, ink, frame, runs, sample);
    if (cells && !may_be_tiles(ink, runs, sample))
        return true;
    if (!task_ok(task) || (!frame_equals(tiled, frame) && !runs_measure(task, bare, tiled, runs)))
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

/* Whether there is more than paper in a band round the grid, as wide as a few of its cells. */
static bool has_labels(const Pixels *pixels, const Sample *sample)
{
    enum { BAND = 4, NOTICEABLE = 6 };
    Spot pitch = sample->pitch, first = sample->origin;
    double edge = (sample->unit == UNIT_CELLS ? 0.9 : 0.5) * pitch.x + 2;
    Rect page = {0, 0, (int32_t)pixels->width, (int32_t)pixels->height};
    Rect grid = {(int32_t)first.x, (int32_t)first.y,
                 (int32_t)(first.x + (sample->width - 1) * pitch.x) + 1,
                 (int32_t)(first.y + (sample->height - 1) * pitch.y) + 1};
    Rect inner = rect_grown(grid, (int32_t)edge, page);
    Rect outer = rect_grown(inner, (int32_t)(BAND * pitch.x), page);
    unsigned darkest = BRIGHTNESS_LEVELS, lightest = 0;
    for (int32_t y = outer.top; y < outer.bottom; y++) {
        for (int32_t x = outer.left; x < outer.right; x++) {
            if (y >= inner.top && y < inner.bottom && x >= inner.left && x < inner.right) {
                x = inner.right - 1;
                continue;
            }
            unsigned brightness =
                tone_brightness(pixels->tones[(size_t)y * pixels->width + (size_t)x]);
            darkest = MIN(darkest, brightness);
            lightest = MAX(lightest, brightness);
        }
    }
    return lightest > darkest + NOTICEABLE;
}

static GridFit fit_of(const Sample *sample)
{
    bool is_walled = sample_is_walled(sample);
    if (sample->unit == UNIT_CELLS || sample_has_start(sample) ||
        (is_walled && (sample->unit == UNIT_TILES || sample_is_lattice(sample))))
        return FIT_EXACT;
    return is_walled || sample->unit == UNIT_TILES ? FIT_PLAUSIBLE : FIT_LOOSE;
}

/* True if no more need be proposed, as with each of the functions that call this. */
static bool propose(GridFinder *finder, const WallInk *ink, Sample sample, GridFit fit)
{
    const Sample *last = &finder->last;
    sample_drop_frame(&sample);
    if (last->tiles && last->width == sample.width && last->height == sample.height &&
        !memcmp(last->tiles, sample.tiles, (size_t)sample.width * sample.height))
        return false;
    sample.fit = fit;
    sample.ink_name = ink->name;
    sample.has_light_walls = !ink->is_dark;
    sample.is_invisible = ink->is_opacity;
    sample.has_labels = has_labels(&finder->pixels, &sample);
    finder->last = sample;
    return finder->judge->takes(finder->judge, &sample) || !task_ok(finder->task);
}

static bool try_frame(GridFinder *finder, const WallInk *ink, const WallInk *bare, Frame frame)
{
    Sample sample = {0};
    if (ink_edge(ink, frame).percent >= WALLED &&
        fit_grid(finder->task, ink, bare, frame, frame, &sample) && is_convincing(&sample))
        return propose(finder, ink, sample, fit_of(&sample));
    task_free(finder->task, sample.tiles);
    return false;
}

/*
 * Tries each likely frame. The one within a border comes first, since the strip between the border
 * and the maze could pass for a corridor.
 */
static bool try_ink(GridFinder *finder, const WallInk *ink, const WallInk *bare)
{
    Task *task = finder->task;
    Frame all = ink_bounds(task, bare, ink_whole(ink)), main = ink_main_bounds(task, bare, all);
    return try_frame(finder, ink, bare, ink_within_border(task, bare, main)) ||
           try_frame(finder, ink, bare, all) ||
           (!frame_equals(main, all) && try_frame(finder, ink, bare, main));
}

/* Dots, such as a solution in the walls' ink, upset the measuring of the lattice. */
static bool try_without_islands(GridFinder *finder, const WallInk *ink)
{
    Task *task = finder->task;
    enum { MOST_PIXELS = 17000000 }; /* labelling them takes five bytes for each */
    WallInk bare;
    Sample sample = {0};
    if (!ink->is_dark || pixels_size(&ink->pixels) > MOST_PIXELS ||
        !ink_without_islands(task, ink, &bare))
        return false;
    Frame page = ink_whole(ink);
    bool is_marked = fit_grid(task, ink, &bare, ink_bounds(task, &bare, page), page, &sample) &&
                     sample_has_start(&sample);
    bool is_done =
        is_marked ? propose(finder, ink, sample, FIT_EXACT) : try_ink(finder, ink, &bare);
    task_free(task, bare.pixels.tones);
    return is_done;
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
        if ((changed && try_ink(finder, &ink, &ink)) ||
            (i == 0 && try_without_islands(finder, &ink)))
            return true;
    }
    return false;
}

static bool try_hues(GridFinder *finder)
{
    WallInk ink = {.pixels = finder->pixels};
    for (Hue hue = HUE_GRAY; hue < HUE_CLEAR && task_ok(finder->task); hue++)
        if (ink_by_hue(&ink, finder->counts, hue) && try_ink(finder, &ink, &ink))
            return true;
    return false;
}

/*
 * Erases thin lines, such as a plot's axes, from the pixels themselves, and tries again within the
 * frame that they drew. What is left must have tiles larger than a pixel, or else the thin lines
 * were its walls.
 */
static bool try_without_hairlines(GridFinder *finder, const WallInk *ink)
{
    Task *task = finder->task;
    Frame page = ink_main_bounds(task, ink, ink_whole(ink));
    Sample sample = {0};
    WallInk light = {.pixels = finder->pixels};
    if (!ink_erase_hairlines(task, ink) ||
        (ink_by_brightness(&light, finder->counts, true, USUAL_INK) &&
         try_frame(finder, &light, &light, page)))
        return true;
    return fit_grid(task, ink, ink, ink_bounds(task, ink, page), page, &sample) &&
           sample.unit != UNIT_PIXELS && sample_has_inner_walls(&sample) &&
           propose(finder, ink, sample, fit_of(&sample) == FIT_EXACT ? FIT_EXACT : FIT_LOOSE);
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
static bool sample_each_pixel(GridFinder *finder, const WallInk *ink, Sample *sample, bool *is_fine)
{
    const ReadOptions *options = finder->options;
    Frame page = ink_whole(ink), frame = ink_bounds(finder->task, ink, page);
    Runs runs[2];
    bool names_pixels = options->has_start_pixel || options->has_goal_pixel;
    if (finder->image->lossy)
        return false;
    if (!names_pixels && (options->wall.size ||
                          (has_two_tones(finder) && (options->has_start || options->has_goal))))
        return sample_pixels(finder->task, ink, page, sample);
    if (!has_two_tones(finder) || !frame.width || !runs_measure(finder->task, ink, frame, runs) ||
        !runs[0].is_fine || !runs[1].is_fine ||
        !sample_pixels(finder->task, ink, tiled_part(ink, frame, page), sample))
        return false;
    *is_fine = sample_is_walled(sample) || ink_edge(ink, frame).percent >= WALLED;
    return *is_fine;
}

static void try_last_resorts(GridFinder *finder, const WallInk *ink)
{
    Sample each_pixel = {0};
    bool is_fine = false, are_tiles = sample_each_pixel(finder, ink, &each_pixel, &is_fine);
    each_pixel.is_last_resort = true;
    if (!(ink->is_dark && try_without_hairlines(finder, ink)) && are_tiles)
        propose(finder, ink, each_pixel, is_fine ? FIT_EXACT : fit_of(&each_pixel));
}

/*
 * Any picture at all can be read a pixel at a time, and most fit one cell. So there has to be a
 * sign that a maze was meant: an outer wall, a small size, or a query that treats it as one.
 */
static bool is_plausible(const GridFinder *finder, const WallInk *ink, const Sample *sample,
                         Frame frame)
{
    const ReadOptions *options = finder->options;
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

/* The plain guess; without tiles if it does not fit. */
static Sample fit_plainly(const GridFinder *finder, const WallInk *ink, bool *is_sure)
{
    Task *task = finder->task;
    Frame page = ink_whole(ink), frame = ink_bounds(task, ink, page);
    Sample sample = {0};
    bool fits = fit_grid(task, ink, ink, frame, page, &sample);
    fits = fits && is_plausible(finder, ink, &sample, frame);
    if (!fits && task_ok(task) && ink->crisp && MAX(page.width, page.height) <= SMALL)
        fits = sample_pixels(task, ink, tiled_part(ink, frame, page), &sample) &&
               is_plausible(finder, ink, &sample, frame) &&
               (sample_has_inner_walls(&sample) || MAX(page.width, page.height) <= TINY);
    /* A cave has no lattice to show how large a tile is, but its markers do. */
    if (ink->has_pixel_markers && ink->crisp && !(fits && sample_has_start(&sample)) && frame.width)
        fits = sample_pixels(task, ink, tiled_part(ink, frame, page), &sample);
    *is_sure = fits && (sample_has_start(&sample) ||
                        (is_convincing(&sample) && !ink_within_border(task, ink, frame).width));
    return fits ? sample : (Sample){0};
}

static void propose_all(GridFinder *finder, bool light)
{
    WallInk ink = {.pixels = finder->pixels};
    bool has_walls = ink_by_brightness(&ink, finder->counts, light, USUAL_INK), is_sure = false;
    Sample plain = has_walls ? fit_plainly(finder, &ink, &is_sure) : (Sample){0};
    if ((is_sure && propose(finder, &ink, plain, fit_of(&plain))) ||
        try_brightness(finder, light) ||
        (!finder->options->wall.size && (try_brightness(finder, true) || try_hues(finder))))
        return;
    if (plain.tiles && !is_sure)
        propose(finder, &ink, plain, fit_of(&plain));
    else if (has_walls && !finder->last.tiles)
        try_last_resorts(finder, &ink);
}

bool drawing_is_tiny(const Image *image)
{
    return MAX(image->width, image->height) <= SMALL;
}

bool drawing_propose(Task *task, const Image *image, const ReadOptions *options, bool light_walls,
                     GridJudge *judge)
{
    GridFinder finder = {task, image, options, judge};
    if (!image_to_tones(task, image, &finder.pixels))
        return false;
    pixels_count(&finder.pixels, finder.counts);
    propose_all(&finder, light_walls);
    task_free(task, finder.pixels.tones);
    return task_ok(task);
}
