/* Tile grids, and square cell mazes seen as tiles: cell (x, y) is tile (2x + 1, 2y + 1). */
#pragma once

#include "grid/maze.h"

/* Works out the moves between floor tiles. Call it again when the floor or the rule changes. */
bool tiles_connect(Task *task, Grid *grid, Rule rule);

static inline bool tiles_is_water(const Maze *maze, Point point)
{
    return maze->water && grid_contains(&maze->grid, point) &&
           maze->water[grid_cell(&maze->grid, point)];
}

/* Gives the maze a grid of its own, in which its water is floor. */
bool tiles_open_water(Task *task, Maze *maze);

/* Makes wall of all floor but the largest piece under four moves. The rule stays. */
bool tiles_keep_largest_piece(Task *task, Grid *grid);

/* All below is for grids that have GRID_SHOWS_AS_TILES. A thin wall takes a tile of its own. */

static inline uint32_t tiles_per_step(const Grid *grid)
{
    return grid_can(grid, GRID_HAS_THIN_WALLS) ? 2 : 1;
}

static inline Layout tiles_layout(Layout layout)
{
    if (!layout_can(layout, GRID_HAS_THIN_WALLS))
        return layout;
    return (Layout){&shape_tiles, .width = 2 * layout.width + 1, .height = 2 * layout.height + 1};
}

static inline uint32_t tiles_across(const Grid *grid)
{
    return (uint32_t)tiles_layout(grid_layout(grid)).width;
}

static inline uint32_t tiles_down(const Grid *grid)
{
    return (uint32_t)tiles_layout(grid_layout(grid)).height;
}

static inline Point tiles_point(const Grid *grid, Cell cell)
{
    Point point = grid_point(grid, cell);
    return tiles_per_step(grid) == 1 ? point : (Point){2 * point.x + 1, 2 * point.y + 1};
}

/* Writes one row of a square grid's tiles: 1 for floor, 0 for wall. */
void tiles_row(const Grid *grid, uint32_t y, uint8_t *floor);
