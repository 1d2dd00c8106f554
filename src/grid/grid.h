/*
 * Cells and the passages between them, for every shape.
 *
 * Cells are numbered in reading order. Each has a byte of `exits`, the directions in which it has
 * a neighbour, and a byte of `open`, those with a passage. Borders, masks and a tile grid's corner
 * rule are all just missing bits, so an algorithm that follows bits needs no bounds test.
 */
#pragma once

#include "base/task.h"
#include "grid/bits.h"
#include "grid/shape.h"

typedef uint32_t Cell;

#define NO_CELL UINT32_MAX

/* Below 2^27, so that a cell and a direction fit in 32 bits together. */
#define MAX_GRID_SIZE 100000000

/* A move, seen from its end: the cell that it reaches, and the direction back. */
typedef uint32_t Step;

typedef struct {
    const Shape *shape;
    uint32_t width, height;
    uint32_t size;  /* cells in all, masked ones and wall tiles included */
    uint32_t count; /* cells that are inside */
    unsigned direction_count;

    uint8_t *inside; /* 1 for a cell within the mask, or a floor tile */
    uint8_t *exits;  /* NULL in a tile grid, where nothing is carved */
    uint8_t *open;

    Cell offsets[MAX_DIRECTIONS]; /* on a lattice; a step back wraps around */
    Step *steps;                  /* elsewhere: direction_count for each cell */
    Cell *row_starts;             /* where rows differ in length: height + 1 of them */
} Grid;

/* The number of cells that such a grid has, or any number above MAX_GRID_SIZE. */
uint64_t grid_size_for(const Shape *shape, uint64_t width, uint64_t height);

/* Every wall stands; in a tile grid, every tile is wall. The caller has checked the size. */
bool grid_create(Task *task, Grid *grid, const Shape *shape, uint32_t width, uint32_t height);

/* After `inside` has changed in a grid of cells: cuts the exits to what is outside, and counts. */
void grid_apply_mask(Grid *grid);

Point grid_point_in_rings(const Grid *grid, Cell cell);

/* The direction from one cell to another, whether or not a wall is between; -1 if there is none. */
int grid_direction(const Grid *grid, Point from, Point to);

/* The first and last cells that are inside; the grid must have one. */
Cell grid_first(const Grid *grid);
Cell grid_last(const Grid *grid);

/* The cell that is inside and nearest to the middle. */
Cell grid_middle(const Grid *grid);

static inline bool grid_is_tiles(const Grid *grid)
{
    return grid->shape == &shape_tiles;
}

/* Square cells or tiles: what text and tile maps can show. */
static inline bool grid_is_square(const Grid *grid)
{
    return grid->shape == &shape_square || grid_is_tiles(grid);
}

/* Directions are the square's four, at constant offsets: the case that hot loops specialize. */
static inline bool grid_is_four_way(const Grid *grid)
{
    return !grid->steps && grid->direction_count == 4;
}

static inline uint32_t grid_row_length(const Grid *grid, uint32_t y)
{
    return grid->row_starts ? grid->row_starts[y + 1] - grid->row_starts[y] : grid->width;
}

static inline bool grid_contains(const Grid *grid, Point point)
{
    return (uint32_t)point.y < grid->height &&
           (uint32_t)point.x < grid_row_length(grid, (uint32_t)point.y);
}

static inline Cell grid_cell(const Grid *grid, Point point)
{
    Cell row = grid->row_starts ? grid->row_starts[point.y] : (Cell)point.y * grid->width;
    return row + (Cell)point.x;
}

static inline Point grid_point(const Grid *grid, Cell cell)
{
    if (grid->row_starts)
        return grid_point_in_rings(grid, cell);
    return (Point){(int32_t)(cell % grid->width), (int32_t)(cell / grid->width)};
}

static inline bool grid_is_inside(const Grid *grid, Point point)
{
    return grid_contains(grid, point) && grid->inside[grid_cell(grid, point)];
}

static inline Step step_of(Cell cell, unsigned back)
{
    return cell << 3 | back;
}

static inline Cell step_cell(Step step)
{
    return step >> 3;
}

static inline unsigned step_back(Step step)
{
    return step & 7;
}

static inline Cell grid_neighbor(const Grid *grid, Cell cell, unsigned direction)
{
    if (RARELY(grid->steps))
        return step_cell(grid->steps[(size_t)cell * grid->direction_count + direction]);
    return cell + grid->offsets[direction];
}

/* The direction that undoes a move from `cell`. */
static inline unsigned grid_back(const Grid *grid, Cell cell, unsigned direction)
{
    if (RARELY(grid->steps))
        return step_back(grid->steps[(size_t)cell * grid->direction_count + direction]);
    return direction ^ 3;
}

/* Opens a passage, and returns the cell beyond it. */
static inline Cell grid_link(const Grid *grid, Cell cell, unsigned direction)
{
    Cell next = grid_neighbor(grid, cell, direction);
    unsigned back = grid_back(grid, cell, direction);
    grid->open[cell] |= BIT(direction);
    grid->open[next] |= BIT(back);
    return next;
}
