/* The tests by which drawing.c and picture_reader.c judge whether a sample is the maze. */
#include "read/picture/sample.h"

#include "read/ends/border.h"

bool sample_pixels(Task *task, const WallInk *ink, Frame frame, Sample *sample)
{
    uint8_t of_tone[TONE_COUNT];
    for (unsigned tone = 0; tone < TONE_COUNT; tone++)
        of_tone[tone] = ink->is_wall[tone] ? SAMPLE_WALL : sample_floor(ink, tone);
    uint8_t *tile = task_alloc(task, frame.width, frame.height);
    *sample =
        (Sample){UNIT_PIXELS, frame.width, frame.height, tile, {frame.left, frame.top}, {1, 1}};
    for (size_t y = 0; tile && y < frame.height; y++) {
        const uint8_t *tones = ink_row(ink, frame.top + y) + frame.left;
#pragma GCC unroll 4
        for (size_t x = 0; x < frame.width; x++)
            *tile++ = of_tone[tones[x]];
    }
    return task_continue(task);
}

size_t sample_find(const Sample *sample, uint8_t value, size_t places[2])
{
    const uint8_t *at = sample->tiles, *end = at + sample_size(sample);
    size_t count = 0;
    for (; count <= 2 && (at = memchr(at, value, (size_t)(end - at))); at++, count++)
        places[MIN(count, 1)] = (size_t)(at - sample->tiles);
    return count;
}

size_t sample_marker(const Sample *sample, size_t end)
{
    size_t places[2];
    return sample_find(sample, end == START ? SAMPLE_START : SAMPLE_GOAL, places) == 1 ? places[0]
                                                                                       : NO_TILE;
}

bool sample_is_lattice(const Sample *sample)
{
    if (sample->width % 2 == 0 || sample->height % 2 == 0 || MIN(sample->width, sample->height) < 3)
        return false;
    for (size_t y = 1; y < sample->height; y += 2)
#pragma GCC unroll 4
        for (size_t x = 1; x < sample->width; x += 2)
            if (*sample_at(sample, x, y) == SAMPLE_WALL)
                return false;
    return true;
}

bool sample_has_posts(const Sample *sample)
{
    for (size_t y = 0; y < sample->height; y += 2)
        for (size_t x = 0; x < sample->width; x += 2)
            if (*sample_at(sample, x, y) != SAMPLE_WALL)
                return false;
    return true;
}

size_t sample_border_floor(const Sample *sample)
{
    size_t right = sample->width - 1, bottom = sample->height - 1, floor = 0;
    if (right < 2 || bottom < 2)
        return SIZE_MAX;
    for (size_t x = 0; x <= right; x++)
        floor += (size_t) !!*sample_at(sample, x, 0) + !!*sample_at(sample, x, bottom);
    for (size_t y = 1; y < bottom; y++)
        floor += (size_t) !!*sample_at(sample, 0, y) + !!*sample_at(sample, right, y);
    return floor;
}

bool sample_is_closed(const Sample *sample)
{
    return sample_border_floor(sample) == 0;
}

bool sample_is_walled(const Sample *sample)
{
    enum { TILES_FOR_ANOTHER_GAP = 40 };
    size_t border = 2 * ((size_t)sample->width + sample->height);
    return sample_border_floor(sample) <= USUAL_DOORS + border / TILES_FOR_ANOTHER_GAP;
}

/* Whether a way from a border tile towards the middle meets a wall. */
static bool faces_wall(const Sample *sample, size_t tile, ptrdiff_t step, size_t length)
{
    for (size_t i = 0; i < length / 2; i++, tile += (size_t)step)
        if (sample->tiles[tile] == SAMPLE_WALL)
            return true;
    return false;
}

bool sample_has_outside(const Sample *sample)
{
    size_t width = sample->width, height = sample->height, last = sample_size(sample) - 1,
           count = 0;
    if (sample->unit == UNIT_CELLS || sample_is_walled(sample))
        return true;
    if (sample_border_floor(sample) != 2 * (width + height - 2))
        return false;
    for (size_t x = 0; x < width; x++)
        count += (size_t)faces_wall(sample, x, (ptrdiff_t)width, height) +
                 faces_wall(sample, last - x, -(ptrdiff_t)width, height);
    for (size_t y = 0; y < height; y++)
        count += (size_t)faces_wall(sample, y * width, 1, width) +
                 faces_wall(sample, last - y * width, -1, width);
    return 3 * count > 4 * (width + height);
}

size_t sample_marked_cell(const Sample *sample, size_t end)
{
    size_t tile = sample_marker(sample, end);
    bool is_cell = tile != NO_TILE && tile % sample->width % 2 && tile / sample->width % 2;
    return is_cell && sample_is_lattice(sample) ? tile : NO_TILE;
}

unsigned sample_markers(const Sample *sample)
{
    return (unsigned)(sample_marker(sample, START) != NO_TILE) +
           (sample_marker(sample, GOAL) != NO_TILE);
}

bool sample_is_orderly(const Sample *sample)
{
    enum { SPARSE = 40 }; /* percent; noise is half wall */
    size_t walls[2][2] = {{0}};
    for (size_t y = 0; y < sample->height; y++)
        for (size_t x = 0; x < sample->width; x++)
            walls[y % 2][x % 2] += *sample_at(sample, x, y) == SAMPLE_WALL;
    size_t all = walls[0][0] + walls[0][1] + walls[1][0] + walls[1][1];
    return !walls[0][0] || !walls[1][1] || 100 * all <= SPARSE * sample_size(sample);
}

bool sample_has_start(const Sample *sample)
{
    return sample_marked_cell(sample, START) != NO_TILE ||
           (sample_marker(sample, START) != NO_TILE && sample_is_walled(sample));
}

bool sample_has_inner_walls(const Sample *sample)
{
    enum { LEAST_SIDE = 5, ONE_IN = 10 };
    if (MIN(sample->width, sample->height) < LEAST_SIDE)
        return false;
    size_t walls = 0;
    /* Every other tile, which leaves out the posts of a lattice. */
    for (size_t y = 1; y + 1 < sample->height; y++)
        for (size_t x = 1 + y % 2; x + 1 < sample->width; x += 2)
            walls += *sample_at(sample, x, y) == SAMPLE_WALL;
    return 2 * walls * ONE_IN >= (size_t)(sample->width - 2) * (sample->height - 2);
}

/* Whether the outermost cells are an empty ring, between a closed border and a second wall. */
static bool has_frame(const Sample *sample)
{
    enum { LEAST_SIDE = 11, TILES_FOR_ANOTHER_GAP = 40 };
    size_t right = sample->width - 2, bottom = sample->height - 2, gaps = 0;
    if (MIN(sample->width, sample->height) < LEAST_SIDE || !sample_is_closed(sample))
        return false;
    for (size_t y = 1; y <= bottom; y++) {
        for (size_t x = 1; x <= right; x += y > 2 && y + 1 < bottom && x == 2 ? right - 3 : 1) {
            bool is_ring = x == 1 || y == 1 || x == right || y == bottom;
            if (is_ring && *sample_at(sample, x, y) != SAMPLE_FLOOR)
                return false;
            gaps += !is_ring && *sample_at(sample, x, y) != SAMPLE_WALL;
        }
    }
    return gaps <= USUAL_DOORS + 2 * (right + bottom) / TILES_FOR_ANOTHER_GAP;
}

void sample_drop_frame(Sample *sample)
{
    if (sample->unit != UNIT_CELLS || !has_frame(sample))
        return;
    uint32_t width = sample->width - 4, height = sample->height - 4;
    for (size_t y = 0; y < height; y++)
        memmove(sample->tiles + y * width, sample_at(sample, 2, y + 2), width);
    sample->origin = sample_pixel(sample, (Spot){2, 2});
    sample->width = width;
    sample->height = height;
}
