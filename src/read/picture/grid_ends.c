/*
 * An end that the query or a green or red marker does not give may be a *lone sign*, which is a
 * colour or a symbol that only one or two tiles have, or a *free gap*, one in the outer wall that
 * no end stands at. The grid settles it alone if there are just enough of one kind, none of the
 * other, and nothing is written around it. A corner is guessed only if the picture shows nothing at
 * all.
 */
#include "read/picture/grid_ends.h"

#include "grid/tiles.h"
#include "image/posted.h"
#include "read/ends/find_ends.h"
#include "read/picture/refusals.h"

/* In tiles: from an end to its own gap. */
#define GAP_REACH 2.5

typedef struct {
    const Sample *sample;
    bool is_missing[END_COUNT];
    size_t missing;
    bool is_marked[END_COUNT];
    Spot known[END_COUNT]; /* tiles; as many as are not missing */
    Spot signs[END_COUNT]; /* the first lone signs that are not at those */
    size_t sign_count;
    bool has_trail; /* many tiles have one sign, as on a drawn path */
} Evidence;

static Spot tile_of_pixel(const Sample *sample, Spot pixel)
{
    return (Spot){(pixel.x - sample->origin.x) / sample->pitch.x,
                  (pixel.y - sample->origin.y) / sample->pitch.y};
}

static bool is_near(const Spot *spots, size_t count, Spot spot, double reach)
{
    for (size_t i = 0; i < count; i++)
        if (spot_distance(spots[i], spot) <= reach)
            return true;
    return false;
}

static void note_known_ends(Evidence *evidence, const ReadOptions *options, const Hints *hints)
{
    const Sample *sample = evidence->sample;
    const bool has_point[END_COUNT] = {options->has_start, options->has_goal};
    const Point points[END_COUNT] = {options->start, options->goal};
    double step = sample->unit == UNIT_CELLS ? 2 : 1;
    for (size_t end = 0; end < END_COUNT; end++) {
        size_t marker = sample_marker(sample, end);
        Spot *known = &evidence->known[end - evidence->missing];
        if (has_point[end])
            *known = (Spot){step * (points[end].x + 1) - 1, step * (points[end].y + 1) - 1};
        else if (hints->given[end])
            *known = tile_of_pixel(sample, hints->at[end]);
        else if (marker == NO_TILE)
            evidence->missing += evidence->is_missing[end] = true;
        else {
            *known = sample_tile(sample, marker);
            evidence->is_marked[end] = true;
        }
    }
}

static void note_signs(Evidence *evidence)
{
    for (unsigned value = SAMPLE_FLOOR + 1; value <= SAMPLE_SIGN; value++) {
        size_t places[2], count = sample_find(evidence->sample, (uint8_t)value, places);
        bool is_marker = count == 1 && (value == SAMPLE_START || value == SAMPLE_GOAL);
        evidence->has_trail |= count > 2;
        for (size_t i = 0; count <= 2 && !is_marker && i < count; i++) {
            Spot tile = sample_tile(evidence->sample, places[i]);
            if (!is_near(evidence->known, END_COUNT - evidence->missing, tile, 1) &&
                evidence->sign_count++ < END_COUNT)
                evidence->signs[evidence->sign_count - 1] = tile;
        }
    }
}

/* Clockwise from the top left tile. */
static Spot border_tile(const Sample *sample, size_t index)
{
    double right = sample->width - 1, bottom = sample->height - 1, along = (double)index;
    if (along < right + bottom)
        return (Spot){fmin(along, right), fmax(along - right, 0)};
    along -= right + bottom;
    return (Spot){right - fmin(along, right), bottom - fmax(along - right, 0)};
}

/* The gaps that have no known end at them, nor any of these other tiles. */
static size_t count_free_gaps(const Evidence *evidence, const Spot *others, size_t other_count)
{
    const Sample *sample = evidence->sample;
    Plane tiles = {sample->width, sample->height, sample->tiles};
    size_t count = 0, length = 2 * ((size_t)sample->width + sample->height - 2);
    bool is_gap = false, is_taken = false;
    if (!sample_is_walled(sample))
        return 0;
    for (size_t i = 0; i <= length; i++) {
        Spot tile = border_tile(sample, i);
        bool is_floor = i < length && tiles.values[plane_index(tiles, tile)] != SAMPLE_WALL;
        count += is_gap && !is_floor && !is_taken;
        is_gap = is_floor;
        is_taken =
            is_floor && (is_taken || is_near(others, other_count, tile, GAP_REACH) ||
                         is_near(evidence->known, END_COUNT - evidence->missing, tile, GAP_REACH));
    }
    return count;
}

/* Whether a drawn path, if there is one, runs from corner to corner. */
static bool trail_suits_corners(const Evidence *evidence)
{
    enum { CORNER = 4 };
    const Sample *sample = evidence->sample;
    size_t last = (size_t)sample->width * sample->height - 1;
    bool reaches[2] = {false, false};
    for (size_t y = 0; y < MIN(CORNER, sample->height); y++) {
        for (size_t x = 0; x < MIN(CORNER - y, sample->width); x++) {
            reaches[0] |= sample->tiles[y * sample->width + x] > SAMPLE_FLOOR;
            reaches[1] |= sample->tiles[last - y * sample->width - x] > SAMPLE_FLOOR;
        }
    }
    return !evidence->has_trail || (reaches[0] && reaches[1]);
}

static bool take_signs(const Evidence *evidence, GridEnds *ends)
{
    const Spot *signs = evidence->signs;
    size_t next = evidence->missing == END_COUNT &&
                  (signs[1].y != signs[0].y ? signs[1].y < signs[0].y : signs[1].x < signs[0].x);
    for (size_t end = 0; end < END_COUNT; end++) {
        if (!evidence->is_missing[end])
            continue;
        ends->sources[end] = END_FROM_MARKER;
        ends->at[end] = sample_pixel(evidence->sample, signs[next]);
        next = !next;
    }
    ends->are_unordered = evidence->missing == END_COUNT;
    return true;
}

/* Takes the ends that the photo reader found, unless they leave a plain gap of the grid unused. */
static bool take_photo_ends(const Evidence *evidence, const PhotoEnds *found, bool has_plain_gaps,
                            GridEnds *ends)
{
    Spot tiles[END_COUNT];
    for (size_t end = 0; end < END_COUNT; end++)
        tiles[end] = tile_of_pixel(evidence->sample, found->at[end]);
    if (has_plain_gaps && count_free_gaps(evidence, tiles, END_COUNT) > 0)
        return true;
    /* What seemed to be a marker may be a door of that colour, or an ornament. */
    bool overrules = false;
    for (size_t i = 0; i < END_COUNT - evidence->missing; i++)
        overrules |= !is_near(tiles, END_COUNT, evidence->known[i], GAP_REACH);
    for (size_t end = 0; end < END_COUNT; end++) {
        if (!evidence->is_missing[end] && !(overrules && evidence->is_marked[end]))
            continue;
        bool is_taken = !overrules && is_near(evidence->known, END_COUNT - evidence->missing,
                                              tiles[end], GAP_REACH);
        ends->sources[end] = found->sources[end ^ is_taken];
        ends->at[end] = found->at[end ^ is_taken];
    }
    return true;
}

bool grid_ends_find(const Sample *sample, const ReadOptions *options, const Hints *hints,
                    const PhotoAnswer *photo, GridEnds *ends)
{
    Evidence evidence = {sample};
    *ends = (GridEnds){0};
    for (size_t end = 0; end < END_COUNT; end++) {
        ends->sources[end] = hints->given[end] ? END_FROM_QUERY : END_NOT_FOUND;
        ends->at[end] = hints->at[end];
    }
    note_known_ends(&evidence, options, hints);
    size_t missing = evidence.missing;
    size_t gaps = count_free_gaps(&evidence, NULL, 0);
    bool has_rivals = gaps == USUAL_DOORS && sample->has_labels && evidence.is_marked[START] &&
                      evidence.is_marked[GOAL];
    if (!missing && (!has_rivals || (photo && !photo->ends.is_clear)))
        return true;
    note_signs(&evidence);
    bool has_plain_gaps = gaps == missing && !evidence.sign_count;
    bool has_plain_signs =
        evidence.sign_count == missing && !count_free_gaps(&evidence, evidence.signs, missing);
    if (!photo)
        return !sample->has_labels && !evidence.has_trail && has_plain_signs
                   ? take_signs(&evidence, ends)
                   : !sample->has_labels && has_plain_gaps;
    if (photo->ends.is_clear)
        return take_photo_ends(&evidence, &photo->ends, has_plain_gaps, ends);
    if (photo->outcome != PHOTO_NO_MAZE)
        return has_plain_gaps || (!gaps && !evidence.sign_count && !photo->ends.candidate_count &&
                                  trail_suits_corners(&evidence));
    if (evidence.sign_count == missing)
        return take_signs(&evidence, ends);
    return gaps == missing || (!evidence.sign_count && trail_suits_corners(&evidence));
}

/* The floor tile or cell nearest to a pixel. A cell that is walled in all round does not count. */
static Point nearest_floor(const Reading *reading, Spot pixel)
{
    const Grid *grid = &reading->maze.grid;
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

/* Even where a tile is a pixel, and no route is checked, an end that was given must stay near. */
static bool is_too_far(const Reading *reading, Point point, Spot pixel)
{
    const PostedPicture *picture = reading->picture;
    double step = tiles_per_step(&reading->maze.grid);
    Spot middle = {picture->origin.x + (step * (point.x + 1) - 1) * picture->pitch.x,
                   picture->origin.y + (step * (point.y + 1) - 1) * picture->pitch.y};
    return spot_distance(middle, posted_pixel(&picture->image, pixel)) >
           2 * picture->corridor + 0.01 * MAX(picture->image.width, picture->image.height);
}

bool grid_ends_mark(const GridEnds *ends, Reading *reading)
{
    for (size_t end = 0; end < END_COUNT; end++) {
        if (!ends->sources[end])
            continue;
        Point point = nearest_floor(reading, ends->at[end]);
        if (ends->sources[end] == END_FROM_QUERY && is_too_far(reading, point, ends->at[end]))
            return refuse_doubted(reading->task, &reading->picture->image, &(Hints){0},
                                  (Doubt){DOUBT_MOVED, ends->at[end]}, &(PhotoEnds){0});
        reading->ends[end].points.size = 0;
        reading_mark_end(reading, end, point, ends->sources[end]);
    }
    if (ends->are_unordered)
        ends_warn_unordered(reading->task);
    return task_ok(reading->task);
}
