/* A shape says which cells are neighbours and where they lie on paper. It knows no algorithm. */
#pragma once

#include "base/common.h"

#define MAX_DIRECTIONS 8

typedef struct {
    int32_t x, y;
} Point;

#define NOWHERE ((Point){-1, -1})

/* Drawing coordinates: y grows downwards, and a corridor is about one unit wide. */
typedef struct {
    double x, y;
} Vector;

/* A straight line or, with a radius, an arc about the origin: clockwise if it is positive. */
typedef struct {
    Vector from, to;
    double radius;
} Stroke;

typedef struct {
    Vector least, most;
} Box;

/* What the rest of the program may ask of a grid, in place of asking which kind it is. */
typedef enum {
    GRID_HAS_THIN_WALLS = 1, /* they stand between cells; without, a cell is wall or floor */
    GRID_TAKES_RULE = 2,     /* a Rule says whether diagonal moves are legal, and their cost */
    GRID_SHOWS_AS_TILES = 4, /* text, tile maps and exact bitmaps can show it */
    GRID_HAS_FULL_ROWS = 8,  /* a whole rectangle of squares, to be worked on a row at a time */
    GRID_TAKES_MASK = 16,
    GRID_HAS_RINGS = 32,       /* y is a ring, and its size is one number */
    GRID_HAS_RIGHT_ANGLES = 64 /* its walls are drawn with square ends */
} Ability;

typedef struct {
    const char *name;
    const char *summary;
    unsigned abilities;

    unsigned direction_count;
    const char *directions[MAX_DIRECTIONS]; /* the name of each bit of a cell */
    uint8_t clockwise[MAX_DIRECTIONS];      /* the directions in the order that one turns by */

    /* Every direction is one fixed step in x and y, and d ^ 3 is the way back from d. */
    bool lattice;
    /* The distance between rows, in thousandths of that between columns. */
    uint32_t row_pitch;
    /* The tightest place in a passage, in thousandths of a unit: thicker walls would close it. */
    uint32_t narrowest;
    /* The most rows that hang together in a grid one cell wide; 0 for any number. */
    uint32_t longest_column;
    /* The number of cells in a row; NULL where all rows are as wide as the grid. */
    uint32_t (*row_length)(int32_t y);

    /* Only grid/ calls these; the rest of the program asks the grid. */

    /* May lie outside the grid; NOWHERE if the cell has no such side. */
    Point (*neighbor)(Point cell, unsigned direction);
    /* Grows with the straight distance between two cells. In integers, as it shapes mazes. */
    uint64_t (*distance_squared)(Point a, Point b);

    Box (*bounds)(uint32_t width, uint32_t height);
    Vector (*center)(Point cell);
    /* False if the cell has no such side. Sides run the way that cells are numbered. */
    bool (*side)(Point cell, unsigned direction, Stroke *side);
} Shape;

/* The square's directions; tile grids add the diagonals. */
enum { SOUTH, WEST, EAST, NORTH, SOUTHWEST, SOUTHEAST, NORTHWEST, NORTHEAST };

#define BIT(direction) ((uint8_t)(1U << (direction)))

extern const Shape shape_square, shape_hex, shape_triangle, shape_polar;

/* Squares that are wall or floor themselves. Not a choice of `shape`, so not in the table. */
extern const Shape shape_tiles;

/* One step on a plain lattice, such as tiles or pixels, in any of the eight directions. */
static inline Point compass_step(Point point, unsigned direction)
{
    static const Point steps[] = {
        [SOUTH] = {0, 1},      [WEST] = {-1, 0},     [EAST] = {1, 0},        [NORTH] = {0, -1},
        [SOUTHWEST] = {-1, 1}, [SOUTHEAST] = {1, 1}, [NORTHWEST] = {-1, -1}, [NORTHEAST] = {1, -1},
    };
    return (Point){point.x + steps[direction].x, point.y + steps[direction].y};
}

static inline bool point_equals(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline uint64_t square_of(int64_t number)
{
    return (uint64_t)(number * number);
}
