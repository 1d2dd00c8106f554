/*
 * A perfect maze is carved at half the size, and a wall is run down the middle of each of its
 * passages, so that every cell becomes four. That gives one loop through all the cells, which
 * follows the outline of the tree. Cutting the loop anywhere makes it a path.
 *
 * An odd width or height leaves a column or a row over. The loop is bent out through those cells,
 * two at a time.
 */
#include "transform/unicursal.h"

#include "grid/flood.h"

Layout unicursal_half(Layout whole)
{
    Layout half = whole;
    half.width = MAX(whole.width / 2, 1);
    half.height = MAX(whole.height / 2, 1);
    return half;
}

bool unicursal_lay_out(Task *task, const Grid *half, Layout whole, Grid *grid)
{
    if (!grid_create(task, grid, whole))
        return false;
    for (Cell cell = 0; whole.masked && cell < grid->size; cell++) {
        Point point = grid_point(grid, cell);
        grid->inside[cell] = grid_is_inside(half, (Point){point.x / 2, point.y / 2});
    }
    if (whole.masked)
        grid_apply_mask(grid);
    return true;
}

/*
 * Links the four cells that a carved cell becomes. The two on each side both go out through that
 * side's passage or, if it has a wall, are joined to each other.
 */
static void split_cell(const Grid *half, Cell cell, const Grid *grid)
{
    Point point = grid_point(half, cell);
    Cell corner = grid_cell(grid, (Point){2 * point.x, 2 * point.y});
    const Cell sides[][2] = {
        [SOUTH] = {corner + grid->width, corner + grid->width + 1},
        [WEST] = {corner, corner + grid->width},
        [EAST] = {corner + 1, corner + grid->width + 1},
        [NORTH] = {corner, corner + 1},
    };
    for (unsigned side = 0; side < COUNT_OF(sides); side++) {
        if (half->open[cell] & BIT(side)) {
            grid_link(grid, sides[side][0], side);
            grid_link(grid, sides[side][1], side);
        } else {
            grid_link(grid, sides[side][0], side == NORTH || side == SOUTH ? EAST : SOUTH);
        }
    }
}

/* Bends the step from `cell` out through the two cells beside it. */
static void bulge(const Grid *grid, Cell cell, unsigned along, unsigned outward)
{
    grid_link(grid, grid_unlink(grid, cell, along), outward);
    grid_link(grid, grid_link(grid, cell, outward), along);
}

/* Takes in a last column or row that the halving left over, and cuts the loop open. */
static void make_path(const Grid *grid, bool masked)
{
    uint32_t width = grid->width, height = grid->height;
    bool spare_column = width % 2 && !masked, spare_row = height % 2 && !masked;
    for (uint32_t y = 0; spare_column && y + 1 < height; y += 2)
        bulge(grid, y * width + width - 2, SOUTH, EAST);
    for (uint32_t x = 0; spare_row && x + 1 < width; x += 2)
        bulge(grid, (height - 2) * width + x, EAST, SOUTH);
    if (spare_column && spare_row) {
        /* The corner cell is still left out, and becomes one end of the path. */
        grid_unlink(grid, grid_link(grid, grid->size - 1, NORTH), NORTH);
    } else {
        Cell first = grid_first(grid);
        grid_unlink(grid, first, bits_first(grid->open[first]));
    }
}

static bool trace_path(Task *task, const Grid *grid, Trace *trace)
{
    Flood flood;
    Cell end = grid_first(grid);
    while (bits_count(grid->open[end]) > 1)
        end++;
    if (!flood_create(task, grid, grid->open, &flood) || !flood_from(&flood, end))
        return false;
    trace->events.size = 0;
    trace->steps = 0;
    trace->starts_open = false;
    for (uint32_t i = 1; i < flood.reached; i++)
        trace_wall(trace, EVENT_OPEN, flood.order[i - 1], flood.order[i]);
    flood_free(&flood);
    return task_ok(task);
}

bool unicursal_split(const TransformContext *context)
{
    Task *task = context->task;
    Grid *grid = &context->maze->grid, half = *grid;
    if (!context->transforms->unicursal)
        return true;
    if (!unicursal_lay_out(task, &half, context->layout, grid))
        return false;
    if (MIN(grid->width, grid->height) == 1) {
        memcpy(grid->open, grid->exits, grid->size);
    } else {
        for (Cell cell = 0; cell < half.size; cell++) {
            if (task_interrupted(task, cell))
                return false;
            if (half.inside[cell])
                split_cell(&half, cell, grid);
        }
        make_path(grid, context->layout.masked);
    }
    return !context->trace || trace_path(task, grid, context->trace);
}
