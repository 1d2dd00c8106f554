/* Tile grids, and square cell mazes seen as tiles: cell (x, y) is tile (2x + 1, 2y + 1). */
#pragma once

#include "grid/maze.h"

/* Works out the moves between floor tiles. Call it again when the floor or the rule changes. */
bool tiles_connect(Task *task, Grid *grid, Rule rule);

/* The size of a square grid, of cells or of tiles, in tiles. */
static inline uint32_t tiles_across(const Grid *grid)
{
    return grid_is_tiles(grid) ? grid->width : 2 * grid->width + 1;
}

static inline uint32_t tiles_down(const Grid *grid)
{
    return grid_is_tiles(grid) ? grid->height : 2 * grid->height + 1;
}

static inline Point tiles_point(const Grid *grid, Cell cell)
{
    Point point = grid_point(grid, cell);
    return grid_is_tiles(grid) ? point : (Point){2 * point.x + 1, 2 * point.y + 1};
}

/* Writes one row of a square grid's tiles: 1 for floor, 0 for wall. */
void tiles_row(const Grid *grid, uint32_t y, uint8_t *floor);

/* The same maze on a tile grid. The caller has checked the size. */
bool tiles_from_cells(Task *task, const Maze *cells, Rule rule, Maze *tiles);
