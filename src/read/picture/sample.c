/*
 * The first half has the tests by which drawing.c judges whether a sample is the maze that was
 * meant. The second turns the chosen sample into a grid: it walls up what lies outside a shaped
 * maze, copies the tiles or cells, and reads the markers from their colours.
 */
#include "read/picture/sample.h"

#include "base/flood_fill.h"
#include "grid/tiles.h"
#include "read/ends/border.h"

static size_t size_of(const Sample *sample)
{
    return (size_t)sample->width * sample->height;
}

static uint8_t *tile_at(const Sample *sample, size_t x, size_t y)
{
    return &sample->tiles[y * sample->width + x];
}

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
    const uint8_t *at = sample->tiles, *end = at + size_of(sample);
    size_t count = 0;
    for (; count <= 2 && (at = memchr(at, value, (size_t)(end - at))); at++, count++)
        places[MIN(count, 1)] = (size_t)(at - sample->tiles);
    return count;
}

static size_t only_tile(const Sample *sample, uint8_t value)
{
    size_t places[2];
    return sample_find(sample, value, places) == 1 ? places[0] : NO_TILE;
}

bool sample_is_lattice(const Sample *sample)
{
    if (sample->width % 2 == 0 || sample->height % 2 == 0 || MIN(sample->width, sample->height) < 3)
        return false;
    for (size_t y = 1; y < sample->height; y += 2)
#pragma GCC unroll 4
        for (size_t x = 1; x < sample->width; x += 2)
            if (*tile_at(sample, x, y) == SAMPLE_WALL)
                return false;
    return true;
}

bool sample_has_posts(const Sample *sample)
{
    for (size_t y = 0; y < sample->height; y += 2)
        for (size_t x = 0; x < sample->width; x += 2)
            if (*tile_at(sample, x, y) != SAMPLE_WALL)
                return false;
    return true;
}

/*
 * The tiles of the border that are not wall; SIZE_MAX if the sample is too small to have an inside.
 */
static size_t count_border_floor(const Sample *sample)
{
    size_t right = sample->width - 1, bottom = sample->height - 1, floor = 0;
    if (right < 2 || bottom < 2)
        return SIZE_MAX;
    for (size_t x = 0; x <= right; x++)
        floor += (size_t) !!*tile_at(sample, x, 0) + !!*tile_at(sample, x, bottom);
    for (size_t y = 1; y < bottom; y++)
        floor += (size_t) !!*tile_at(sample, 0, y) + !!*tile_at(sample, right, y);
    return floor;
}

bool sample_is_closed(const Sample *sample)
{
    return count_border_floor(sample) == 0;
}

bool sample_is_walled(const Sample *sample)
{
    enum { TILES_FOR_ANOTHER_GAP = 40 };
    size_t border = 2 * ((size_t)sample->width + sample->height);
    return count_border_floor(sample) <= USUAL_DOORS + border / TILES_FOR_ANOTHER_GAP;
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
    size_t width = sample->width, height = sample->height, last = size_of(sample) - 1, count = 0;
    if (sample->unit == UNIT_CELLS || sample_is_walled(sample))
        return true;
    if (count_border_floor(sample) != 2 * (width + height - 2))
        return false;
    for (size_t x = 0; x < width; x++)
        count += (size_t)faces_wall(sample, x, (ptrdiff_t)width, height) +
                 faces_wall(sample, last - x, -(ptrdiff_t)width, height);
    for (size_t y = 0; y < height; y++)
        count += (size_t)faces_wall(sample, y * width, 1, width) +
                 faces_wall(sample, last - y * width, -1, width);
    return 3 * count > 4 * (width + height);
}

size_t sample_marked_cell(const Sample *sample, uint8_t marker)
{
    size_t tile = only_tile(sample, marker);
    bool is_cell = tile != NO_TILE && tile % sample->width % 2 && tile / sample->width % 2;
    return is_cell && sample_is_lattice(sample) ? tile : NO_TILE;
}

static bool starts_in_a_cell(const Sample *sample)
{
    return sample_marked_cell(sample, SAMPLE_START) != NO_TILE;
}

unsigned sample_markers(const Sample *sample)
{
    return (unsigned)(only_tile(sample, SAMPLE_START) != NO_TILE) +
           (only_tile(sample, SAMPLE_GOAL) != NO_TILE);
}

bool sample_is_orderly(const Sample *sample)
{
    enum { SPARSE = 40 }; /* percent; noise is half wall */
    size_t walls[2][2] = {{0}};
    for (size_t y = 0; y < sample->height; y++)
        for (size_t x = 0; x < sample->width; x++)
            walls[y % 2][x % 2] += *tile_at(sample, x, y) == SAMPLE_WALL;
    size_t all = walls[0][0] + walls[0][1] + walls[1][0] + walls[1][1];
    return !walls[0][0] || !walls[1][1] || 100 * all <= SPARSE * size_of(sample);
}

bool sample_has_start(const Sample *sample)
{
    return starts_in_a_cell(sample) ||
           (only_tile(sample, SAMPLE_START) != NO_TILE && sample_is_walled(sample));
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
            walls += *tile_at(sample, x, y) == SAMPLE_WALL;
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
            if (is_ring && *tile_at(sample, x, y) != SAMPLE_FLOOR)
                return false;
            gaps += !is_ring && *tile_at(sample, x, y) != SAMPLE_WALL;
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
        memmove(sample->tiles + y * width, tile_at(sample, 2, y + 2), width);
    sample->origin = sample_pixel(sample, (Spot){2, 2});
    sample->width = width;
    sample->height = height;
}

/* Reaches the plain floor that is joined to the picture's border. A marker stops it. */
static bool flood_outside(Task *task, const Sample *sample, FloodFill *outside)
{
    static const bool is_open[UINT8_MAX + 1] = {[SAMPLE_FLOOR] = true};
    int32_t right = (int32_t)sample->width - 1, bottom = (int32_t)sample->height - 1;
    if (!flood_fill_create(task, sample->width, sample->height, outside))
        return false;
    for (int32_t y = 0; y <= bottom; y++)
        for (int32_t x = 0; x <= right; x += y == 0 || y == bottom ? 1 : right)
            if (is_open[*tile_at(sample, (size_t)x, (size_t)y)])
                flood_fill_add(outside, x, y);
    return flood_fill_spread(outside, sample->tiles, is_open);
}

/*
 * Walls up all that lies outside a maze of any outline, and says whether it did. That is possible
 * where the endpoints are marked, since the markers plug the doorways. If the outside reaches every
 * side of the start, it has leaked in, and nothing is changed.
 */
static bool seal_outside(Task *task, const Sample *sample)
{
    FloodFill outside;
    if (count_border_floor(sample) <= USUAL_DOORS || !starts_in_a_cell(sample) ||
        !flood_outside(task, sample, &outside))
        return false;
    size_t start = only_tile(sample, SAMPLE_START);
    const size_t sides[] = {start - 1, start + 1, start - sample->width, start + sample->width};
    bool sealed = false;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        sealed |= sample->tiles[sides[i]] != SAMPLE_WALL && !outside.reached[sides[i]];
    for (size_t i = 0, size = sealed ? size_of(sample) : 0; i < size; i++)
        if (outside.reached[i])
            sample->tiles[i] = SAMPLE_WALL;
    flood_fill_free(&outside);
    return sealed;
}

/* One green place is the start and one red place the goal. Many of a colour are a drawn path. */
static void take_markers(Reading *reading, const Sample *sample)
{
    size_t tiles_a_step = tiles_per_step(&reading->maze.grid);
    for (size_t end = START; end <= GOAL; end++) {
        size_t tile = only_tile(sample, end == START ? SAMPLE_START : SAMPLE_GOAL);
        if (tile == NO_TILE)
            continue;
        Point point = {(int32_t)(tile % sample->width / tiles_a_step),
                       (int32_t)(tile / sample->width / tiles_a_step)};
        reading_mark_end(reading, end, point, END_FROM_MARKER);
    }
}

static bool take_tiles(Reading *reading, const Sample *sample)
{
    if (!reading_create_grid(reading, &shape_tiles, sample->width, sample->height))
        return false;
    uint8_t *floor = reading->maze.grid.inside;
    const uint8_t *tiles = sample->tiles;
    size_t size = size_of(sample);
#pragma GCC unroll 4
    for (size_t i = 0; i < size; i++)
        floor[i] = tiles[i] != SAMPLE_WALL;
    reading->provenance.walls =
        sample->unit == UNIT_PIXELS ? "one pixel a tile" : "a grid of tiles";
    return true;
}

static bool take_cells(Reading *reading, const Sample *sample)
{
    Grid *grid = &reading->maze.grid;
    if (!reading_create_grid(reading, &shape_square, sample->width / 2, sample->height / 2))
        return false;
    for (size_t y = 0; y < grid->height; y++)
        for (size_t x = 0; x < grid->width; x++)
            grid->inside[y * grid->width + x] = !!*tile_at(sample, 2 * x + 1, 2 * y + 1);
    grid_apply_mask(grid);
    for (size_t y = 0; y < grid->height; y++) {
        for (size_t x = 0; x < grid->width; x++) {
            const uint8_t *tile = tile_at(sample, 2 * x + 1, 2 * y + 1);
            unsigned open = (unsigned)(!!tile[sample->width] << SOUTH | !!tile[-1] << WEST |
                                       !!tile[1] << EAST | !!*(tile - sample->width) << NORTH);
            size_t cell = y * grid->width + x;
            grid->open[cell] = (uint8_t)(open & grid->exits[cell]);
            FOR_EACH_DIRECTION (direction, open & ~(unsigned)grid->exits[cell])
                reading_open_side(reading, (Point){(int32_t)x, (int32_t)y}, direction);
        }
    }
    reading->provenance.walls = "a lattice of cells";
    return task_continue(reading->task);
}

bool sample_to_grid(Reading *reading, const Sample *sample)
{
    /*
     * A lattice with more tiles than the limit allows is read as cells, which are a quarter as
     * many.
     */
    bool cells = sample->unit == UNIT_CELLS ||
                 (size_of(sample) > reading->options->max_cells && sample_is_lattice(sample));
    bool sealed = (cells || sample->unit == UNIT_PIXELS) && seal_outside(reading->task, sample);
    if (cells && !sealed && !sample_is_walled(sample))
        return task_fail_for(reading->task, ERROR_AMBIGUOUS_BODY, "wall",
                             "The maze has no rectangular outer wall, so its inside cannot be told "
                             "from the way round it.");
    if (!(cells ? take_cells : take_tiles)(reading, sample))
        return false;
    take_markers(reading, sample);
    return task_ok(reading->task);
}
