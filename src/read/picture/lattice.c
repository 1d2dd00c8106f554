/*
 * Fits a grid to a drawing, one axis at a time.
 *
 * The runs give a rough pitch. Each whole number of cells or tiles near it is tried as a *ruler* of
 * evenly spaced lines, and the one that best meets the walls or edges that were seen is kept. That
 * gives the span of pixels for every column and every row of tiles, less their blurred edges.
 *
 * Then every tile is checked against its pixels. It must be clearly wall, or floor with at most a
 * sign on it; a single one that is neither means that the drawing is no such grid. Among cells, a
 * *post* is the tile at a corner, where walls meet.
 */
#include "read/picture/lattice.h"

#include "read/picture/signs.h"
#include "read/picture/wall_line.h"

#include <math.h>

/* Percent of a tile's area. Between the two, the drawing fits neither. */
enum { EMPTY_TILE = 10, FULL_TILE = 90, SOLID_POST = 20 };

/* In pitches. A fit this close counts as exact, and another must gain this much to be better. */
#define NEGLIGIBLE_MISS 0.01

/* Evenly spaced lines, in the picture's pixels. */
typedef struct {
    double origin, pitch;
    uint32_t count; /* of the spaces between them */
} Ruler;

/*
 * How far the weighted positions lie from the nearest line on average, in pitches. There are
 * `per_pixel` positions to a pixel.
 */
static double mean_miss(Ruler ruler, const uint32_t *weights, size_t count, double per_pixel)
{
    double miss = 0, total = 0;
    for (size_t i = 0; i < count; i += 1 + (count >> 16)) {
        if (!weights[i])
            continue;
        double lines = ((double)i / per_pixel - ruler.origin) / ruler.pitch;
        miss += weights[i] * fabs(lines - round(lines));
        total += weights[i];
    }
    return total > 0 ? miss / total : 0;
}

/*
 * Divides `span`, a ruler with a single space, into spaces of about the expected pitch: as many as
 * make its lines meet the weights best.
 */
static Ruler fit(Task *task, Ruler span, double expected, const uint32_t *weights, size_t count,
                 double per_pixel)
{
    enum { MOST_TRIALS = 4096 };
    double length = span.pitch, slack = expected < 4 ? 0.99 : 2;
    double fewest = fmax(1, floor(length / (expected + slack)));
    double most = fmax(1, ceil(length / fmax(expected - slack, 1.5)));
    double likeliest = fmax(1, round(length / expected));
    Ruler best = {span.origin, length / likeliest, (uint32_t)likeliest};
    double least = mean_miss(best, weights, count, per_pixel);
    for (uint32_t trial = 0; trial < MOST_TRIALS && fewest + trial <= most &&
                             least > NEGLIGIBLE_MISS && task_continue(task);
         trial++) {
        Ruler ruler = {span.origin, length / (fewest + trial), (uint32_t)fewest + trial};
        double miss = mean_miss(ruler, weights, count, per_pixel);
        if (miss < least - NEGLIGIBLE_MISS) {
            least = miss;
            best = ruler;
        }
    }
    return best;
}

/* The whole pixels between two positions; at least the one in the middle. */
static PixelSpan pixels_between(double from, double to, uint32_t limit)
{
    double first = ceil(from - 1e-6), end = floor(to + 1e-6);
    if (end <= first) {
        first = floor((from + to) / 2);
        end = first + 1;
    }
    first = CLAMP(first, 0, limit - 1.0);
    return (PixelSpan){(uint32_t)first, (uint32_t)CLAMP(end, first + 1, (double)limit)};
}

static uint8_t sample_middle(const WallInk *ink, PixelSpan across, PixelSpan down)
{
    size_t x = (across.first + across.end) / 2, y = (down.first + down.end) / 2;
    return ink_at(ink, x, y) ? SAMPLE_FLOOR : sample_floor(ink, ink_tone(ink, x, y));
}

/* A run that is missing, or as long as a cell, was not measured across the outer wall. */
static uint32_t outer_thickness(uint32_t run, uint32_t wall, uint32_t floor)
{
    return run > 0 && run < wall + floor ? run : wall;
}

/*
 * The pixels of each line of walls and each line of cells along one axis, alternately. The cells
 * keep clear of blurred edges.
 */
static PixelSpan *cell_spans(Task *task, const Runs *own, const Runs *other, uint32_t offset,
                             uint32_t limit, uint32_t *tiles)
{
    /* Where no inner wall shows how wide the cells are, they are taken to be square. */
    uint32_t floor = own->floor;
    if (!own->has_thin_walls && other->floor && (!floor || other->floor < floor))
        floor = other->floor;
    double first = outer_thickness(own->first_wall, own->wall, floor);
    double last = outer_thickness(own->last_wall, own->wall, floor);
    Ruler ruler = {first / 2, own->length - (first + last) / 2, 1};
    if (ruler.pitch < 2)
        return NULL;
    if (floor)
        ruler = fit(task, ruler, own->wall + floor, own->thin_walls, 2 * (size_t)own->length, 2);

    *tiles = 2 * ruler.count + 1;
    PixelSpan *spans = task_alloc(task, *tiles, sizeof(PixelSpan));
    double room = ruler.pitch - own->wall;
    double blur = room >= 4 ? 1 + room / 16 : 0;
    for (uint32_t i = 0; spans && i <= ruler.count; i++) {
        double line = offset + ruler.origin + i * ruler.pitch;
        double half = (i == 0 ? first : own->wall) / 2;
        double next_half = (i + 1 == ruler.count ? last : own->wall) / 2;
        spans[2 * (size_t)i] =
            pixels_between(line - half - (blur > 0), line + half + (blur > 0), limit);
        if (i < ruler.count)
            spans[2 * (size_t)i + 1] =
                pixels_between(line + half + blur, line + ruler.pitch - next_half - blur, limit);
    }
    return spans;
}

/* Whether a wall reaches a post from the left or the right. */
static bool has_level_wall(const Sample *sample, size_t x, size_t y)
{
    const uint8_t *post = sample->tiles + y * sample->width + x;
    return (x > 0 && !post[-1]) || (x + 1 < sample->width && !post[1]);
}

static bool has_upright_wall(const Sample *sample, size_t x, size_t y)
{
    const uint8_t *post = sample->tiles + y * sample->width + x;
    return (y > 0 && !*(post - sample->width)) || (y + 1 < sample->height && !post[sample->width]);
}

/* Thick walls may really be tiles, so there a corner where walls meet has to be solid too. */
static bool corners_are_solid(const WallInk *ink, const Sample *sample, const PixelSpan *across,
                              const PixelSpan *down)
{
    for (size_t y = 0; y < sample->height; y += 2) {
        for (size_t x = 0; x < sample->width; x += 2) {
            bool touched = has_level_wall(sample, x, y) || has_upright_wall(sample, x, y);
            if (touched && wall_percent(ink, across[x], down[y]) < SOLID_POST)
                return false;
        }
    }
    return true;
}

/* A cell is floor, which may hold a sign. SAMPLE_WALL if it is neither. */
static uint8_t sample_cell(const WallInk *ink, PixelSpan across, PixelSpan down, size_t tile,
                           Signs *signs)
{
    uint64_t wall = wall_area(ink, across, down);
    if (2 * wall <= MIN(length_of(across), length_of(down)) &&
        wall < length_of(across) * length_of(down))
        return sample_middle(ink, across, down);
    return signs_find(ink, across, down, tile, signs) ? SAMPLE_SIGN : SAMPLE_WALL;
}

/* The percent of the inner lines along one axis that have no wall on them. */
static size_t bare_lines(const Sample *sample, bool columns)
{
    size_t lines = columns ? sample->width : sample->height, bare = 0;
    size_t length = columns ? sample->height : sample->width;
    for (size_t line = 2; line + 1 < lines; line += 2) {
        size_t i = 1;
        while (i < length && sample->tiles[columns ? i * sample->width + line : line * length + i])
            i += 2;
        bare += i >= length;
    }
    return bare ? 200 * bare / (lines - 3) : 0;
}

/*
 * A solution in the walls' own ink fits a lattice of half the pitch. It keeps to the odd lines and
 * the walls to the even ones, so nothing meets or turns where an odd line crosses an even one.
 */
static bool has_solution_as_wall(const Sample *sample)
{
    enum { LEAST_TILES = 13 };
    size_t width = sample->width, height = sample->height;
    if (MIN(width, height) < LEAST_TILES || width % 4 != 1 || height % 4 != 1)
        return false;
    for (size_t y = 0; y < height; y += 2)
        for (size_t x = 2 - y % 4; x < width; x += 4)
            if (has_level_wall(sample, x, y) && has_upright_wall(sample, x, y))
                return false;
    return sample_has_inner_walls(sample);
}

/* Too fine a ruler fits as well as the right one, but leaves most of its lines without a wall. */
static bool has_true_pitch(const Sample *sample, const PixelSpan *across, const PixelSpan *down)
{
    enum { HALF = 50, MOST = 67, MANY_TILES = 25 };
    const double squarish = 1.3;
    double width = (across[sample->width - 1].end - across[0].first) / (sample->width - 1.0);
    double height = (down[sample->height - 1].end - down[0].first) / (sample->height - 1.0);
    if (sample_has_start(sample))
        return true;
    if (has_solution_as_wall(sample))
        return false;
    if (fmax(width, height) >= squarish * fmin(width, height))
        return bare_lines(sample, width < height) < HALF;
    return MIN(sample->width, sample->height) < MANY_TILES ||
           MIN(bare_lines(sample, true), bare_lines(sample, false)) < MOST;
}

static bool sample_cells(Task *task, const WallInk *ink, const Runs runs[2],
                         const PixelSpan *across, const PixelSpan *down, Sample *sample)
{
    Signs signs = {0};
    for (size_t y = 0; y < sample->height && !task_interrupted(task, y); y++) {
        /* Every tile but the posts. */
        for (size_t x = 1 - y % 2; x < sample->width; x += 2 - y % 2) {
            uint8_t *tile = &sample->tiles[y * sample->width + x];
            bool upright = y % 2, fits = false;
            if (x % 2 && y % 2) {
                *tile = sample_cell(ink, across[x], down[y], y * sample->width + x, &signs);
                fits = *tile != SAMPLE_WALL;
            } else {
                WallLine line = {upright ? down + y : across + x, upright ? across[x] : down[y],
                                 upright};
                fits = wall_line_sample(ink, line, runs[!upright].wall, tile, sample);
            }
            if (!fits)
                return false;
        }
    }
    signs_mark_ends(&signs, ink, sample);
    return task_continue(task);
}

static double pitch_of(const PixelSpan *spans, uint32_t count)
{
    return count > 1 ? (middle_of(spans[count - 1]) - middle_of(spans[0])) / (count - 1)
                     : (double)length_of(spans[0]);
}

static void locate(Sample *sample, const PixelSpan *across, const PixelSpan *down)
{
    sample->origin = (Spot){middle_of(across[0]), middle_of(down[0])};
    sample->pitch = (Spot){pitch_of(across, sample->width), pitch_of(down, sample->height)};
}

bool lattice_of_cells(Task *task, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample)
{
    *sample = (Sample){.unit = UNIT_CELLS};
    PixelSpan *across =
        cell_spans(task, &runs[0], &runs[1], frame.left, ink->pixels.width, &sample->width);
    PixelSpan *down =
        cell_spans(task, &runs[1], &runs[0], frame.top, ink->pixels.height, &sample->height);
    sample->tiles = across && down ? task_zalloc(task, sample->width, sample->height) : NULL;
    bool fits = sample->tiles && sample_cells(task, ink, runs, across, down, sample) &&
                corners_are_solid(ink, sample, across, down) &&
                has_true_pitch(sample, across, down);
    if (fits)
        locate(sample, across, down);
    task_free(task, across);
    task_free(task, down);
    return fits;
}

static PixelSpan *tile_spans(Task *task, const Runs *own, double size, uint32_t offset,
                             uint32_t limit, uint32_t *tiles)
{
    Ruler ruler = fit(task, (Ruler){0, own->length, 1}, size, own->edges, own->length, 1);
    *tiles = ruler.count;
    PixelSpan *spans = task_alloc(task, ruler.count, sizeof(PixelSpan));
    double blur = ruler.pitch >= 6 ? 1 + ruler.pitch / 16 : 0;
    for (uint32_t i = 0; spans && i < ruler.count; i++)
        spans[i] = pixels_between(offset + i * ruler.pitch + blur,
                                  offset + (i + 1) * ruler.pitch - blur, limit);
    return spans;
}

static bool fit_tiles(Task *task, const WallInk *ink, Frame frame, const Runs runs[2], double size,
                      Sample *sample)
{
    *sample = (Sample){.unit = UNIT_TILES};
    const PixelSpan *across =
        tile_spans(task, &runs[0], size, frame.left, ink->pixels.width, &sample->width);
    const PixelSpan *down =
        tile_spans(task, &runs[1], size, frame.top, ink->pixels.height, &sample->height);
    if (!across || !down || !(sample->tiles = task_alloc(task, sample->width, sample->height)))
        return false;
    locate(sample, across, down);
    Signs signs = {0};
    for (size_t y = 0, tile = 0; y < sample->height && task_continue(task); y++) {
        for (size_t x = 0; x < sample->width; x++, tile++) {
            unsigned percent = wall_percent(ink, across[x], down[y]);
            if (percent >= FULL_TILE)
                sample->tiles[tile] = SAMPLE_WALL;
            else if (percent <= EMPTY_TILE)
                sample->tiles[tile] = sample_middle(ink, across[x], down[y]);
            else if (signs_find(ink, across[x], down[y], tile, &signs))
                sample->tiles[tile] = SAMPLE_SIGN;
            else
                return false;
        }
    }
    signs_mark_ends(&signs, ink, sample);
    return task_ok(task);
}

bool lattice_of_tiles(Task *task, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample)
{
    enum { MOST_IN_A_RUN = 9, LEAST_SIZE = 4, FEW_TILES = 100 };
    uint32_t size = MIN(runs[0].wall, runs[1].wall);
    for (size_t axis = 0; axis < 2; axis++)
        size = runs[axis].floor ? MIN(size, runs[axis].floor) : size;
    if (size < 2)
        return false;
    bool fits = fit_tiles(task, ink, frame, runs, size, sample);
    if ((size_t)sample->width * sample->height > FEW_TILES || (fits && sample_markers(sample) == 2))
        return fits;
    /* Where no wall or room is a single tile across, the markers show how large one is. */
    for (uint32_t count = 2; count <= MOST_IN_A_RUN && size >= count * LEAST_SIZE; count++) {
        Sample finer;
        if (fit_tiles(task, ink, frame, runs, (double)size / count, &finer) &&
            sample_markers(&finer) == 2) {
            *sample = finer;
            return true;
        }
    }
    return fits && task_ok(task);
}
