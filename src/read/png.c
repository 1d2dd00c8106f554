/* A picture of a square maze: one pixel a tile, a drawing of cells, or tiles scaled up. */
#include "read/lattice.h"

/* One green place is the start and one red place the goal. More are a drawn path. */
static size_t only_tile(const Sample *sample, uint8_t color)
{
    size_t size = (size_t)sample->width * sample->height;
    const uint8_t *first = memchr(sample->tiles, color, size);
    return first && first == memrchr(sample->tiles, color, size) ? (size_t)(first - sample->tiles)
                                                                 : SIZE_MAX;
}

static void take_markers(Reading *reading, const Sample *sample, uint32_t tiles_a_cell)
{
    size_t tiles[] = {only_tile(sample, SAMPLE_GREEN), only_tile(sample, SAMPLE_RED)};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        Point point = {(int32_t)(tiles[i] % sample->width / tiles_a_cell),
                       (int32_t)(tiles[i] / sample->width / tiles_a_cell)};
        if (tiles[i] != SIZE_MAX)
            (i ? reading_mark_goal : reading_mark_start)(reading, point, "marker");
    }
}

/* Whether every cell of the lattice is floor, and every corner between them wall. */
static bool is_lattice(const Sample *sample)
{
    if (sample->width % 2 == 0 || sample->height % 2 == 0 || MIN(sample->width, sample->height) < 3)
        return false;
    for (size_t y = 1; y < sample->height; y += 2)
        for (size_t x = 1; x < sample->width; x += 2)
            if (!sample->tiles[y * sample->width + x])
                return false;
    return true;
}

typedef struct {
    const Sample *sample;
    Buffer found;
} Spill;

enum { SAMPLE_OUTSIDE = SAMPLE_RED + 1 };

static void spill_into(Spill *spill, Point tile)
{
    const Sample *sample = spill->sample;
    if ((uint32_t)tile.x >= sample->width || (uint32_t)tile.y >= sample->height)
        return;
    uint8_t *value = &sample->tiles[(size_t)tile.y * sample->width + (size_t)tile.x];
    if (*value == SAMPLE_FLOOR && buffer_append(&spill->found, &tile, sizeof tile))
        *value = SAMPLE_OUTSIDE;
}

/*
 * Walls up all that lies outside a maze of any outline. That is possible where the endpoints are
 * marked and guard its doorways; if the outside leaks in instead, nothing changes.
 */
static bool seal_outside(Task *task, const Sample *sample)
{
    size_t start = only_tile(sample, SAMPLE_GREEN), size = (size_t)sample->width * sample->height;
    if (start == SIZE_MAX || !is_lattice(sample) || start % sample->width % 2 == 0 ||
        start / sample->width % 2 == 0)
        return false;
    Spill spill = {sample, {.task = task}};
    for (int32_t y = 0; y < (int32_t)sample->height; y++)
        for (int32_t x = 0; x < (int32_t)sample->width;
             x += y % (int32_t)(sample->height - 1) ? (int32_t)sample->width - 1 : 1)
            spill_into(&spill, (Point){x, y});
    while (spill.found.size) {
        spill.found.size -= sizeof(Point);
        Point tile = BUFFER_ITEMS(&spill.found, Point)[BUFFER_COUNT(&spill.found, Point)];
        for (unsigned direction = 0; direction <= NORTH; direction++)
            spill_into(&spill, shape_square.neighbor(tile, direction));
    }
    const uint8_t *at = sample->tiles + start;
    bool sealed = at[-1] == SAMPLE_FLOOR || at[1] == SAMPLE_FLOOR ||
                  *(at - sample->width) == SAMPLE_FLOOR || at[sample->width] == SAMPLE_FLOOR;
    for (size_t i = 0; i < size; i++)
        if (sample->tiles[i] == SAMPLE_OUTSIDE)
            sample->tiles[i] = sealed ? SAMPLE_WALL : SAMPLE_FLOOR;
    return sealed;
}

static bool take_tiles(Reading *reading, const Sample *sample, const char *how)
{
    if (!reading_create_grid(reading, &shape_tiles, sample->width, sample->height))
        return false;
    for (Cell cell = 0; cell < reading->grid.size; cell++)
        reading->grid.inside[cell] = sample->tiles[cell] != SAMPLE_WALL;
    take_markers(reading, sample, 1);
    reading->walls = how;
    return true;
}

static bool take_cells(Reading *reading, const Sample *sample)
{
    Grid *grid = &reading->grid;
    bool sealed = seal_outside(reading->task, sample);
    if (!reading_create_grid(reading, &shape_square, sample->width / 2, sample->height / 2))
        return false;
    for (size_t pass = 0; pass < 2; pass++) {
        for (Cell cell = 0; cell < grid->size; cell++) {
            Point point = grid_point(grid, cell);
            const uint8_t *tile =
                sample->tiles + (2 * (size_t)point.y + 1) * sample->width + 2 * (size_t)point.x + 1;
            grid->inside[cell] = *tile != SAMPLE_WALL;
            const uint8_t sides[] = {[SOUTH] = tile[sample->width],
                                     [WEST] = tile[-1],
                                     [EAST] = tile[1],
                                     [NORTH] = *(tile - sample->width)};
            for (unsigned direction = 0; pass && direction <= NORTH; direction++)
                if (sides[direction] != SAMPLE_WALL)
                    reading_open_side(reading, point, direction);
        }
        grid_apply_mask(grid);
    }
    size_t gaps = BUFFER_COUNT(&reading->gaps, Point);
    if (!sealed && gaps > 4 && 4 * gaps > (size_t)grid->width + grid->height)
        return task_fail(
            reading->task, ERROR_AMBIGUOUS_BODY,
            "The maze has no rectangular outer wall, so its inside cannot be told from "
            "the way round it. Mark the start cell green and the goal cell red.");
    take_markers(reading, sample, 2);
    reading->walls = "a lattice of cells";
    return true;
}

/* The margin around an outer wall is no part of the maze. */
static Frame without_margin(const WallInk *ink, Frame frame)
{
    size_t gaps = 0;
    return ink_edge(ink, frame, &gaps) > 60 && MIN(frame.width, frame.height) > 2 ? frame
                                                                                  : ink_whole(ink);
}

static bool take_pixels(Reading *reading, const WallInk *ink, Frame frame)
{
    frame = without_margin(ink, frame);
    Sample sample = {frame.width, frame.height,
                     task_alloc(reading->task, frame.width, frame.height)};
    if (!sample.tiles)
        return false;
    for (size_t y = 0; y < frame.height; y++)
        for (size_t x = 0; x < frame.width; x++)
            sample.tiles[y * frame.width + x] = sample_of(ink, frame.left + x, frame.top + y);
    /* As cells it takes a quarter of the entries. */
    if ((uint64_t)frame.width * frame.height > reading->options->max_cells && is_lattice(&sample))
        return take_cells(reading, &sample);
    size_t gaps = 0;
    if (ink_edge(ink, frame, &gaps) <= 60 || gaps > 2)
        seal_outside(reading->task, &sample);
    return take_tiles(reading, &sample, "one pixel a tile");
}

/* False without an error if the drawing within this frame fits no grid. */
static bool take_drawing(Reading *reading, const WallInk *ink, Frame frame, Point *misfit)
{
    Task *task = reading->task;
    Runs runs[2];
    Sample sample;
    if (!runs_measure(task, ink, frame, runs))
        return false;
    if (ink->crisp && runs[0].wall == 1 && (runs[0].floor == 1 || runs[1].floor == 1))
        return take_pixels(reading, ink, frame);
    /* A bare frame, one pixel thick, is a room of tiles rather than one great cell. */
    if (lattice_of_cells(reading, ink, frame, runs, &sample, misfit) &&
        (sample.width > 3 || sample.height > 3 || runs[0].wall > 1 || frame.left > 0))
        return take_cells(reading, &sample);
    Frame tiled = without_margin(ink, frame);
    bool same = tiled.width == frame.width && tiled.height == frame.height;
    return task_ok(task) && (same || runs_measure(task, ink, tiled, runs)) &&
           lattice_of_tiles(reading, ink, tiled, runs, &sample) &&
           take_tiles(reading, &sample, "a grid of tiles");
}

bool recognize_png(Reading *reading)
{
    return is_png(reading->body);
}

static bool take_picture(Reading *reading, const WallInk *ink)
{
    enum { SMALL_PICTURE = 64, MOSTLY_WALL = 50 };
    Task *task = reading->task;
    Frame frame, inner;
    Point misfit = {0, 0};
    if (!ink_frame(task, ink, 0, &frame))
        return false;
    if (take_drawing(reading, ink, frame, &misfit))
        return true;
    /* A caption or an arrow may stand outside the outer wall. */
    size_t gaps = 0;
    if (task_ok(task) && ink_frame(task, ink, MOSTLY_WALL, &inner) &&
        ink_edge(ink, inner, &gaps) >= 70 && memcmp(&inner, &frame, sizeof frame) != 0 &&
        take_drawing(reading, ink, inner, &misfit))
        return true;
    if (task_ok(task) && ink->crisp && MAX(ink->pixels.width, ink->pixels.height) <= SMALL_PICTURE)
        return take_pixels(reading, ink, frame);
    return task_fail_in(task, ERROR_INVALID_MAZE, "", (size_t)misfit.y + 1, (size_t)misfit.x + 1,
                        "The picture is not a maze on a square grid: near the pixel [%d, %d] it "
                        "differs from the best grid that was found. Photographs, tilted scans and "
                        "other shapes are not read.",
                        misfit.x, misfit.y);
}

bool read_png(Reading *reading)
{
    Pixels pixels;
    WallInk ink;
    if (!pixels_decode(reading, &pixels) || !ink_choose(reading, &pixels, &ink) ||
        !take_picture(reading, &ink))
        return false;
    task_free(reading->task, pixels.tones);
    reading->other_wall = ink.light_walls ? "dark" : "light";
    reading->walls = task_format(reading->task, "%s pixels as wall, %s",
                                 ink.light_walls ? "light" : "dark", reading->walls);
    return task_ok(reading->task);
}
