/*
 * Cells and the passages between them, for every shape.
 *
 * Cells are numbered in reading order, a level at a time. Each has a byte of `exits`, with a bit
 * for each direction in which it has a neighbour, and a byte of `open`, for those in which it has a
 * passage. Borders, masks and a tile grid's corner rule are all just missing bits, so an algorithm
 * that follows bits needs no bounds test. Both cells of a passage have its bit.
 *
 * A neighbour's number is the cell's own plus a stride. On a plain lattice, such as squares or
 * triangles, a direction has one stride for all cells, in `offsets`. Elsewhere strides vary:
 * between the odd and even rows of hexagons, at a wrapped edge, beside a tunnel, and among rings.
 * There each cell has a pattern, which is the index of its row in a small table of strides.
 * In a grid with a mesh, every cell has a row to itself. grid_neighbor hides the difference.
 *
 * In a grid of cells, walls are thin and stand between the cells. In a grid of tiles a wall is a
 * cell that is not `inside`, and `open` holds the legal moves; see tiles.h.
 *
 * The grid alone says which cells are neighbours; cost.h adds what a move costs. Its arrays belong
 * to the task that created it, and a copy of a Grid shares them.
 */
#pragma once

#include "base/random.h"
#include "base/task.h"
#include "grid/bits.h"
#include "grid/layout.h"
#include "grid/rule.h"

typedef uint32_t Cell;

#define NO_CELL UINT32_MAX

/*
 * A cell and a direction, packed into one word by step_of. In a search it is a move seen from its
 * end: the cell that it reaches, and the direction back.
 */
typedef uint32_t Step;

/* Which way the tunnel runs at a crossing. */
typedef enum { UNDER_NONE, UNDER_NORTH_SOUTH, UNDER_EAST_WEST } Under;

static inline Under under_along(unsigned direction)
{
    return direction == NORTH || direction == SOUTH ? UNDER_NORTH_SOUTH : UNDER_EAST_WEST;
}

/* What to add to a cell's number for each direction. Unsigned overflow makes a step back. */
typedef Cell Strides[MAX_DIRECTIONS];

/* The direction that undoes each. */
typedef uint8_t Backs[MAX_DIRECTIONS];

/*
 * A pattern's low four bits tell a cell's row and column apart: first, odd, even or last. Its high
 * four are the sides on which a tunnel begins.
 */
enum { PLAIN_PATTERNS = 16 };

typedef struct {
    const Shape *shape;
    uint32_t width, height, levels;
    uint32_t level_size; /* cells on one level */
    uint32_t size;       /* cells in all, masked ones and wall tiles included */
    uint32_t count;      /* cells that are inside */
    unsigned direction_count;
    unsigned abilities;
    Wrap wrap;
    Rule rule; /* all zero unless the grid takes one */

    uint8_t *inside; /* 1 for a cell within the mask, or a floor tile */
    uint8_t *exits;  /* NULL in a tile grid, where nothing is carved */
    uint8_t *open;
    uint8_t *crossings; /* an Under for each cell; NULL unless the grid is woven */

    /* The way to a neighbour and back. These serve every cell, unless there are patterns. */
    Strides offsets;
    Backs backs;
    uint8_t *patterns;       /* for each cell, its row of `strides` */
    uint32_t *ring_patterns; /* with rings or a mesh, which need more: of `ring_backs` too */
    Strides *strides;
    Backs *ring_backs;

    Cell *row_starts;  /* where rows differ in length: height + 1 of them */
    struct Mesh *mesh; /* with GRID_HAS_MESH; see mesh/mesh.h */
} Grid;

/*
 * Every wall stands; in a tile grid, every tile is wall. There are no stairs and no crossings yet.
 * The caller has checked the size, and that the layout can wrap. It has no mesh.
 */
bool grid_create(Task *task, Grid *grid, Layout layout);

/* A copy whose cells and passages can change without changing the original's. */
bool grid_copy(Task *task, const Grid *original, Grid *copy);

/* After `inside` has changed in a grid of cells: cuts the exits to what is outside, and counts. */
void grid_apply_mask(Grid *grid);

/* Makes a cell and the one above it neighbours, with a wall between. Both must be inside. */
void grid_add_stairs(const Grid *grid, Cell lower);

/* The slow case of grid_point. */
Point grid_point_in_rings(const Grid *grid, Cell cell);

/* The direction from one cell to another, whether or not a wall is between; -1 if there is none. */
int grid_direction(const Grid *grid, Point from, Point to);

/* The first and last cells that are inside; the grid must have one. */
Cell grid_first(const Grid *grid);
Cell grid_last(const Grid *grid);

/* The ends of a maze if nobody says: those two, or among rings the rim and the centre. */
Cell grid_default_start(const Grid *grid);
Cell grid_default_goal(const Grid *grid);

/* The cell that is inside and nearest to the middle, on the lowest level. */
Cell grid_middle(const Grid *grid);

/* One draw picks one of the cells that are inside, other than `except` if there is a choice. */
Cell grid_random_cell(const Grid *grid, Random *random, Cell except);

/* Whether it has all of these abilities. */
static inline bool grid_can(const Grid *grid, unsigned abilities)
{
    return (grid->abilities & abilities) == abilities;
}

static inline Layout grid_layout(const Grid *grid)
{
    return (Layout){grid->shape,  grid->width, grid->height,           grid->count < grid->size,
                    grid->levels, grid->wrap,  grid->crossings != NULL};
}

/* Directions are the square's four, at constant offsets: the case that hot loops specialize. */
static inline bool grid_is_four_way(const Grid *grid)
{
    return !grid->ring_patterns && !grid->patterns && grid->direction_count == 4;
}

static inline bool grid_has_uneven_rows(const Grid *grid)
{
    return grid->row_starts != NULL;
}

static inline uint32_t grid_row_length(const Grid *grid, uint32_t y)
{
    return grid->row_starts ? grid->row_starts[y + 1] - grid->row_starts[y] : grid->width;
}

static inline bool grid_contains(const Grid *grid, Point point)
{
    return (uint32_t)point.y < grid->height && (uint32_t)point.z < grid->levels &&
           (uint32_t)point.x < grid_row_length(grid, (uint32_t)point.y);
}

static inline Cell grid_cell(const Grid *grid, Point point)
{
    Cell row = grid->row_starts ? grid->row_starts[point.y] : (Cell)point.y * grid->width;
    return (Cell)point.z * grid->level_size + row + (Cell)point.x;
}

static inline Point grid_point(const Grid *grid, Cell cell)
{
    if (grid->row_starts)
        return grid_point_in_rings(grid, cell);
    uint32_t row = cell / grid->width, level = RARELY(row >= grid->height) ? row / grid->height : 0;
    return (Point){(int32_t)(cell % grid->width), (int32_t)(row - level * grid->height),
                   (int32_t)level};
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

/*
 * Where a move from a cell would lead, whether or not that is in the grid: round a wrapped edge,
 * through a tunnel, or to another level. NOWHERE if the cell has no such side. Where the cell has
 * that exit, this is the point of grid_neighbor.
 */
Point grid_beyond(const Grid *grid, Point point, unsigned direction);

/* Grows with the straight distance between two cells. In integers, as it shapes mazes. */
uint64_t grid_distance_squared(const Grid *grid, Point a, Point b);

/* Whether a cell is in the patch that is `across` cells wide about `middle`, on any level. */
bool grid_within(const Grid *grid, Point middle, uint32_t across, Point cell);

/* The direction of a stair, which is UPSTAIRS or DOWNSTAIRS, in a grid with levels. */
static inline unsigned grid_stair(const Grid *grid, unsigned stair)
{
    return grid->shape->direction_count + stair;
}

/* The direction that is number `turn` clockwise from north. Stairs come last. */
static inline unsigned grid_clockwise(const Grid *grid, unsigned turn)
{
    return turn < grid->shape->direction_count ? grid->shape->clockwise[turn] : turn;
}

/* How many values grid_clockwise takes. A tile grid has eight, even under four moves. */
static inline unsigned grid_turns(const Grid *grid)
{
    return MAX(grid->direction_count, grid->shape->direction_count);
}

/* The cell at the same place on another level. */
static inline Cell grid_on_level(const Grid *grid, Cell cell, uint32_t level)
{
    return level * grid->level_size + cell % grid->level_size;
}

/* A cell's rows of strides and of ways back, for a loop over its directions to look up once. */
static inline const Cell *grid_strides(const Grid *grid, Cell cell)
{
    if (grid->patterns)
        return grid->strides[grid->patterns[cell]];
    return RARELY(grid->ring_patterns) ? grid->strides[grid->ring_patterns[cell]] : grid->offsets;
}

static inline const uint8_t *grid_backs(const Grid *grid, Cell cell)
{
    return RARELY(grid->ring_patterns) ? grid->ring_backs[grid->ring_patterns[cell]] : grid->backs;
}

/* The cell must have an exit or a passage in that direction. */
static inline Cell grid_neighbor(const Grid *grid, Cell cell, unsigned direction)
{
    /* Going through grid_strides would make searches slower. */
    if (grid->patterns)
        return cell + grid->strides[grid->patterns[cell]][direction];
    if (RARELY(grid->ring_patterns))
        return cell + grid->strides[grid->ring_patterns[cell]][direction];
    return cell + grid->offsets[direction];
}

/* The direction that undoes a move from `cell`. */
static inline unsigned grid_back(const Grid *grid, Cell cell, unsigned direction)
{
    return RARELY(grid->ring_patterns) ? grid->ring_backs[grid->ring_patterns[cell]][direction]
                                       : grid->backs[direction];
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

/* Closes a passage, and returns the cell beyond it. */
static inline Cell grid_unlink(const Grid *grid, Cell cell, unsigned direction)
{
    Cell next = grid_neighbor(grid, cell, direction);
    grid->open[next] &= (uint8_t)~BIT(grid_back(grid, cell, direction));
    grid->open[cell] &= (uint8_t)~BIT(direction);
    return next;
}
