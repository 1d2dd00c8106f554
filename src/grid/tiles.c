#include "grid/tiles.h"

#include "grid/flood.h"

#include <string.h>

/* `above`, `here` and `below` point at one column of three rows, with a tile on either side. */
static uint8_t diagonal_moves(const uint8_t *above, const uint8_t *here, const uint8_t *below,
                              int floor_needed)
{
    return (uint8_t)((below[-1] & (below[0] + here[-1] >= floor_needed)) << SOUTHWEST |
                     (below[1] & (below[0] + here[1] >= floor_needed)) << SOUTHEAST |
                     (above[-1] & (above[0] + here[-1] >= floor_needed)) << NORTHWEST |
                     (above[1] & (above[0] + here[1] >= floor_needed)) << NORTHEAST);
}

/* The straight moves of eight tiles at once. Returns how many of those tiles are floor. */
static uint32_t connect_eight(const uint8_t *above, const uint8_t *here, const uint8_t *below,
                              uint8_t *open)
{
    uint64_t floor = bits_of_eight(here);
    uint64_t moves = bits_of_eight(below) << SOUTH | bits_of_eight(here - 1) << WEST |
                     bits_of_eight(here + 1) << EAST | bits_of_eight(above) << NORTH;
    moves &= floor * UINT8_MAX;
    memcpy(open, &moves, sizeof moves);
    return (uint32_t)(floor * EACH_BYTE >> 56);
}

bool tiles_connect(Task *task, Grid *grid, Rule rule)
{
    /* A window of three rows with wall all round spares the inner loop its bounds tests. */
    size_t width = grid->width;
    size_t stride = width + 2;
    uint8_t *window = task_zalloc(task, 3, stride);
    if (!window)
        return false;
    uint8_t *above = window + 1, *here = above + stride, *below = here + stride;
    memcpy(below, grid->inside, width);

    uint32_t count = 0;
    for (uint32_t y = 0; y < grid->height; y++) {
        uint8_t *spent = above;
        above = here;
        here = below;
        below = spent;
        if (y + 1 < grid->height)
            memcpy(below, grid->inside + (y + 1) * width, width);
        else
            memset(below, 0, width);

        uint8_t *open = grid->open + y * width;
        size_t x = 0;
        for (; !rule.diagonals && x + 8 <= width; x += 8)
            count += connect_eight(above + x, here + x, below + x, open + x);
        for (; x < width; x++) {
            const uint8_t *tile = here + x;
            int moves = below[x] << SOUTH | tile[-1] << WEST | tile[1] << EAST | above[x] << NORTH;
            if (rule.diagonals)
                moves |= diagonal_moves(above + x, tile, below + x, (int)rule.corners);
            count += *tile;
            open[x] = (uint8_t)(moves * *tile);
        }
    }
    grid->count = count;
    grid->rule = rule;
    grid->direction_count = rule.diagonals ? 8 : 4;
    task_free(task, window);
    return true;
}

bool tiles_open_water(Task *task, Maze *maze)
{
    Grid dry = maze->grid;
    if (!grid_copy(task, &dry, &maze->grid))
        return false;
    for (Cell cell = 0; cell < dry.size; cell++)
        maze->grid.inside[cell] |= maze->water[cell];
    maze->water = NULL;
    return tiles_connect(task, &maze->grid, dry.rule);
}

bool tiles_keep_largest_piece(Task *task, Grid *grid)
{
    Rule rule = grid->rule;
    Flood flood;
    uint32_t pieces = 0;
    if (!tiles_connect(task, grid, (Rule){0}) || grid->count == 0)
        return task_ok(task);
    if (!flood_create(task, grid, grid->open, &flood) || !flood_regions(&flood, &pieces))
        return false;
    memset(grid->inside, 0, grid->size);
    for (uint32_t i = 0; i < flood.reached; i++)
        grid->inside[flood.order[i]] = 1;
    flood_free(&flood);
    return tiles_connect(task, grid, rule);
}

void tiles_row(const Grid *grid, uint32_t y, uint8_t *floor)
{
    size_t width = grid->width;
    if (tiles_per_step(grid) == 1) {
        memcpy(floor, grid->inside + y * width, width);
        return;
    }
    memset(floor, 0, 2 * width + 1);
    if (y == 0)
        return;
    const uint8_t *open = grid->open + (y - 1) / 2 * width;
    const uint8_t *inside = grid->inside + (y - 1) / 2 * width;
    for (size_t x = 0; x < width; x++) {
        floor[2 * x + 1] = y % 2 ? inside[x] : open[x] >> SOUTH & 1;
        floor[2 * x + 2] = y % 2 ? open[x] >> EAST & 1 : 0;
    }
}
