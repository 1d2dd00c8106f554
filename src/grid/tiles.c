#include "grid/tiles.h"

#include "grid/flood.h"

#include <string.h>

/*
 * Applies the corner rule to eight diagonal moves at once. `one` and `other` have a byte for each,
 * which is 1 if that tile beside the move is floor. The result's byte is 1 if the move is allowed.
 */
static inline uint64_t corners_allow(Corners corners, uint64_t one, uint64_t other)
{
    /*
     * A Corners value is how many of the two must be floor, so the sum reaches 4 where enough are.
     */
    return (one + other + (4 - (uint64_t)corners) * EACH_BYTE) >> 2 & EACH_BYTE;
}

/* The `open` bytes of eight tiles at once. The pointers are to one column of three rows. */
static inline uint64_t moves_of_eight(const uint8_t *above, const uint8_t *here,
                                      const uint8_t *below, Rule rule)
{
    uint64_t south = bits_of_eight(below), west = bits_of_eight(here - 1),
             east = bits_of_eight(here + 1), north = bits_of_eight(above);
    uint64_t moves = south << SOUTH | west << WEST | east << EAST | north << NORTH;
    if (rule.diagonals)
        moves |=
            (bits_of_eight(below - 1) & corners_allow(rule.corners, south, west)) << SOUTHWEST |
            (bits_of_eight(below + 1) & corners_allow(rule.corners, south, east)) << SOUTHEAST |
            (bits_of_eight(above - 1) & corners_allow(rule.corners, north, west)) << NORTHWEST |
            (bits_of_eight(above + 1) & corners_allow(rule.corners, north, east)) << NORTHEAST;
    return moves & bits_of_eight(here) * UINT8_MAX;
}

bool tiles_connect(Task *task, Grid *grid, Rule rule)
{
    /* A window of three rows with wall all round spares the inner loop its bounds tests. */
    size_t width = grid->width;
    size_t stride = width + 2 + sizeof(uint64_t);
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
        size_t room = grid->size - y * width;
        for (size_t x = 0; x < width; x += 8) {
            uint64_t moves = moves_of_eight(above + x, here + x, below + x, rule);
            /* The product's top byte is the sum of all eight bytes. */
            count += (uint32_t)(bits_of_eight(here + x) * EACH_BYTE >> 56);
            /* What spills into later rows is written again. */
            if (RARELY(room - x < 8))
                memcpy(open + x, &(uint64_t){moves}, room - x); /* so `moves` needs no address */
            else
                memcpy(open + x, &moves, 8);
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
    if (y % 2 == 0) {
        for (size_t x = 0; x < width; x++)
            floor[2 * x + 1] = open[x] >> SOUTH & 1;
        return;
    }
    for (size_t x = 0; x < width; x++) {
        floor[2 * x + 1] = inside[x];
        floor[2 * x + 2] = open[x] >> EAST & 1;
    }
}
