/*
 * Walls up what lies outside a shaped maze, copies the tiles or cells, and reads the markers from
 * their colours.
 */
#include "read/picture/sample_grid.h"

#include "base/flood_fill.h"
#include "grid/tiles.h"
#include "read/ends/border.h"

/* Reaches the plain floor that is joined to the picture's border. A marker stops it. */
static bool flood_outside(Task *task, const Sample *sample, FloodFill *outside)
{
    static const bool is_open[UINT8_MAX + 1] = {[SAMPLE_FLOOR] = true};
    int32_t right = (int32_t)sample->width - 1, bottom = (int32_t)sample->height - 1;
    if (!flood_fill_create(task, sample->width, sample->height, outside))
        return false;
    for (int32_t y = 0; y <= bottom; y++)
        for (int32_t x = 0; x <= right; x += y == 0 || y == bottom ? 1 : right)
            if (is_open[*sample_at(sample, (size_t)x, (size_t)y)])
                flood_fill_add(outside, x, y);
    return flood_fill_spread(outside, sample->tiles, is_open);
}

/*
 * Walls up all that lies outside a maze of any outline, and says whether it did. That is possible
 * where the endpoints are marked, since the markers close the doorways. If the outside reaches
 * every side of the start, it has leaked in, and nothing is changed.
 */
static bool seal_outside(Task *task, const Sample *sample)
{
    FloodFill outside;
    if (sample_border_floor(sample) <= USUAL_DOORS ||
        sample_marked_cell(sample, START) == NO_TILE || !flood_outside(task, sample, &outside))
        return false;
    size_t start = sample_marker(sample, START);
    const size_t sides[] = {start - 1, start + 1, start - sample->width, start + sample->width};
    bool sealed = false;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        sealed |= sample->tiles[sides[i]] != SAMPLE_WALL && !outside.reached[sides[i]];
    for (size_t i = 0, size = sealed ? sample_size(sample) : 0; i < size; i++)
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
        size_t tile = sample_marker(sample, end);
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
    size_t size = sample_size(sample);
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
            grid->inside[y * grid->width + x] = !!*sample_at(sample, 2 * x + 1, 2 * y + 1);
    grid_apply_mask(grid);
    for (size_t y = 0; y < grid->height; y++) {
        for (size_t x = 0; x < grid->width; x++) {
            const uint8_t *tile = sample_at(sample, 2 * x + 1, 2 * y + 1);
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
                 (sample_size(sample) > reading->options->max_cells && sample_is_lattice(sample));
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
