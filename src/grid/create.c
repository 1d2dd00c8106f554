/*
 * Creating a grid: each cell's exits, and the tables that lead from a cell to its neighbours (see
 * grid.h).
 *
 * The shape can name any cell's neighbours, but asking it for every cell would take longer than
 * carving the maze. So it is asked only about cells that differ. Where all rows are equally long,
 * those are the cells in the first three and the last of both the rows and the columns: at most
 * sixteen, which are the patterns. The rest are copies. In a polar grid, each ring has patterns of
 * its own.
 */
#include "grid/grid.h"

/*
 * How many cells from this one on have the same pattern. In a ring whose inner and outer neighbours
 * are as long as itself, all do but the first and the last. In any other, each has its own.
 */
static uint32_t cells_alike(const Shape *shape, Point cell)
{
    bool is_even = cell.x == 1 && shape->row_length(cell.y - 1) == shape->row_length(cell.y + 1);
    return is_even ? shape->row_length(cell.y) - 2 : 1;
}

/* Fills in the pattern that begins at this point, and returns how many cells have it. */
static uint32_t fill_ring_pattern(const Grid *grid, Point point, uint32_t pattern)
{
    Cell cell = grid_cell(grid, point), count = cells_alike(grid->shape, point);
    uint8_t exits = 0;
    for (unsigned direction = 0; direction < grid->direction_count; direction++) {
        Point next = grid->shape->neighbor(point, direction);
        if (!grid_contains(grid, next))
            continue;
        exits |= BIT(direction);
        grid->strides[pattern][direction] = grid_cell(grid, next) - cell;
        grid->ring_backs[pattern][direction] = grid->shape->way_back(point, direction);
    }
    memset(grid->exits + cell, exits, count);
    for (uint32_t *at = grid->ring_patterns + cell, *end = at + count; at < end; at++)
        *at = pattern;
    return count;
}

static bool fill_rings(Task *task, Grid *grid)
{
    grid->row_starts = task_zalloc(task, grid->height + 1, sizeof(Cell));
    if (!grid->row_starts)
        return false;
    uint32_t patterns = 0;
    for (int32_t y = 0; y < (int32_t)grid->height; y++) {
        grid->width = grid->shape->row_length(y);
        grid->row_starts[y + 1] = grid->row_starts[y] + grid->width;
        patterns += grid->width + 1 - cells_alike(grid->shape, (Point){1, y});
    }
    grid->ring_patterns = task_alloc(task, grid->size, sizeof(uint32_t));
    grid->strides = task_zalloc(task, patterns, sizeof(Strides));
    grid->ring_backs = task_zalloc(task, patterns, sizeof(Backs));
    for (uint32_t y = 0, pattern = 0; y < grid->height && task_ok(task); y++) {
        uint32_t length = grid_row_length(grid, y);
        for (uint32_t x = 0; x < length;)
            x += fill_ring_pattern(grid, (Point){(int32_t)x, (int32_t)y}, pattern++);
        if (task_interrupted_within(task, grid->row_starts[y], length))
            return false;
    }
    return task_ok(task);
}

/* What fill_patterns gives for a plain square grid, a row at a time. */
static void fill_square_exits(Grid *grid)
{
    for (uint32_t y = 0; y < grid->height; y++) {
        uint8_t *row = grid->exits + (size_t)y * grid->width;
        int upright = (y > 0) << NORTH | (y + 1 < grid->height) << SOUTH;
        memset(row, upright | BIT(WEST) | BIT(EAST), grid->width);
        row[0] ^= BIT(WEST);
        row[grid->width - 1] ^= BIT(EAST);
    }
}

/* Away from the edges, every shape with even rows repeats after two cells and after two rows. */
static bool repeats(uint32_t index, uint32_t extent)
{
    return index > 2 && index + 1 < extent;
}

static void fill_pattern(Grid *grid, Point point)
{
    Cell cell = grid_cell(grid, point);
    int32_t pattern = 4 * MIN(point.y, 3) + MIN(point.x, 3);
    grid->exits[cell] = 0;
    if (grid->patterns) {
        grid->patterns[cell] = (uint8_t)pattern;
        memcpy(grid->strides[pattern], grid->offsets, sizeof(Strides));
    }
    for (unsigned direction = 0; direction < grid->shape->direction_count; direction++) {
        Point next = grid_beyond(grid, point, direction);
        if (!grid_contains(grid, next))
            continue;
        grid->exits[cell] |= BIT(direction);
        if (grid->patterns)
            grid->strides[pattern][direction] = grid_cell(grid, next) - cell;
    }
}

/* Completes an array with a byte for each cell, in which the cells that do not repeat are set. */
static void repeat_over_grid(const Grid *grid, uint8_t *bytes)
{
    size_t width = grid->width;
    for (uint32_t y = 0; y < grid->height; y++) {
        uint8_t *row = bytes + y * width;
        if (repeats(y, grid->height)) {
            memcpy(row, row - 2 * width, width);
            continue;
        }
        for (uint32_t x = 3; repeats(x, grid->width); x++)
            row[x] = row[x - 2];
    }
    for (size_t level = 1; level < grid->levels; level++)
        memcpy(bytes + level * grid->level_size, bytes, grid->level_size);
}

static int32_t next_to_fill(int32_t index, uint32_t extent)
{
    return repeats((uint32_t)index + 1, extent) ? (int32_t)extent - 1 : index + 1;
}

static bool fill_patterns(Task *task, Grid *grid)
{
    if (!grid->shape->lattice || grid->wrap) {
        grid->patterns = task_alloc(task, grid->size, 1);
        grid->strides = task_zalloc(task, PLAIN_PATTERNS, sizeof(Strides));
        if (!grid->patterns || !grid->strides)
            return false;
    }
    for (int32_t y = 0; y < (int32_t)grid->height; y = next_to_fill(y, grid->height))
        for (int32_t x = 0; x < (int32_t)grid->width; x = next_to_fill(x, grid->width))
            fill_pattern(grid, (Point){x, y});
    repeat_over_grid(grid, grid->exits);
    if (grid->patterns)
        repeat_over_grid(grid, grid->patterns);
    return true;
}

static unsigned way_back(const Shape *shape, unsigned direction)
{
    if (shape->lattice)
        return direction ^ 3;
    Point here = {2, 2}, there = shape->neighbor(here, direction);
    unsigned back = 0;
    while (!point_equals(shape->neighbor(there, back), here))
        back++;
    return back;
}

static void fill_offsets(Grid *grid)
{
    for (unsigned direction = 0; direction < grid->shape->direction_count; direction++) {
        Point step = compass_step((Point){0, 0}, direction);
        grid->offsets[direction] = (Cell)step.y * grid->width + (Cell)step.x;
        grid->backs[direction] = (uint8_t)way_back(grid->shape, direction);
    }
    if (grid->levels == 1)
        return;
    unsigned up = grid_stair(grid, UPSTAIRS), down = grid_stair(grid, DOWNSTAIRS);
    grid->offsets[up] = grid->level_size;
    grid->offsets[down] = -grid->level_size;
    grid->backs[up] = (uint8_t)down;
    grid->backs[down] = (uint8_t)up;
}

static bool fill_exits(Task *task, Grid *grid)
{
    grid->count = grid->size;
    grid->exits = task_alloc(task, grid->size, 1);
    if (!grid->exits)
        return false;
    if (grid->shape->row_length)
        return fill_rings(task, grid);
    if (!grid->shape->lattice || !grid_can(grid, GRID_HAS_FULL_ROWS))
        return fill_patterns(task, grid);
    fill_square_exits(grid);
    return true;
}

bool grid_create(Task *task, Grid *grid, Layout layout)
{
    layout.masked = layout.woven = false;
    uint32_t size = (uint32_t)layout_size(layout), levels = MAX(layout.levels, 1);
    *grid = (Grid){
        .shape = layout.shape,
        .width = (uint32_t)layout.width,
        .height = (uint32_t)layout.height,
        .levels = levels,
        .level_size = size / levels,
        .size = size,
        .direction_count = layout_direction_count(layout),
        .abilities = layout_abilities(layout),
        .wrap = layout.wrap,
    };
    if (!layout.shape->row_length)
        fill_offsets(grid);
    grid->open = task_zalloc(task, size, 1);
    grid->inside = task_alloc(task, size, 1);
    if (!grid->open || !grid->inside)
        return false;
    bool has_cells = grid_can(grid, GRID_HAS_THIN_WALLS);
    memset(grid->inside, has_cells, size);
    return !has_cells || fill_exits(task, grid);
}

bool grid_copy(Task *task, const Grid *original, Grid *copy)
{
    *copy = *original;
    uint8_t **arrays[] = {&copy->inside, &copy->exits, &copy->open, &copy->crossings,
                          &copy->patterns};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        uint8_t *bytes = *arrays[i] ? task_alloc(task, copy->size, 1) : NULL;
        if (bytes)
            *arrays[i] = memcpy(bytes, *arrays[i], copy->size);
    }
    return task_ok(task);
}
