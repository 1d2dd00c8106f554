/*
 * A shape is a tiling of the plane, such as squares or hexagons. It says which cells are
 * neighbours, and where they lie in a drawing. It knows no algorithm, and no algorithm knows it.
 */
#pragma once

#include "base/common.h"

#define MAX_DIRECTIONS 8

typedef struct {
    int32_t x, y;
    int32_t z; /* the level; shapes ignore it */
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
    GRID_HAS_THIN_WALLS = 1 << 0,   /* they stand between cells; without, a cell is wall or floor */
    GRID_HAS_FULL_ROWS = 1 << 1,    /* a plain rectangle of squares, to work on a row at a time */
    GRID_HAS_RINGS = 1 << 2,        /* y is a ring, and its size is one number */
    GRID_HAS_RIGHT_ANGLES = 1 << 3, /* its walls are drawn with square ends */
    GRID_HAS_ROOM = 1 << 4,         /* a part of it is open floor */
    GRID_SHOWS_AS_TILES = 1 << 5,   /* text, tile maps and exact bitmaps can show it */
    GRID_TAKES_RULE = 1 << 6, /* a Rule says whether diagonal moves are legal, and their cost */
    GRID_TAKES_MASK = 1 << 7,
    GRID_TAKES_LEVELS = 1 << 8,
    GRID_TAKES_WRAP = 1 << 9,
    GRID_TAKES_CROSSINGS = 1 << 10,
    GRID_TAKES_HALVING = 1 << 11, /* four of its cells make one cell of the same shape */
    GRID_SHOWS_AS_MAP = 1 << 12,  /* a tile editor can show it */
    GRID_HAS_MESH = 1 << 13,      /* its cells follow no rule, so it has a table of them */
    GRID_IS_FLAT = 1 << 14,       /* one floor, with no bridges; any shape can be */
} Ability;

/*
 * A place in thousandths of the distance between columns. Whatever decides a maze's walls uses
 * these integers, since floating point may differ from one machine to another.
 */
typedef struct {
    int64_t x, y;
} FixedVector;

typedef struct {
    const char *name;
    const char *summary;
    unsigned abilities;

    unsigned direction_count;
    const char *directions[MAX_DIRECTIONS]; /* the name of each bit of a cell */
    uint8_t clockwise[MAX_DIRECTIONS];      /* the directions in the order that one turns by */

    /*
     * Each direction is the same step in x and y from every cell, and d ^ 3 is the way back from d.
     */
    bool lattice;
    /* The distance between rows, in thousandths of that between columns. */
    uint32_t row_pitch;
    /* The tightest place in a passage, in thousandths of a unit: thicker walls would close it. */
    uint32_t narrowest;
    /* The pattern repeats every two rows, so only an even number of them can wrap. */
    bool staggered;
    /* No side carries straight on from another. */
    bool zigzags;
    /* The most rows that hang together in a grid one cell wide; 0 for any number. */
    uint32_t longest_column;
    /* The largest width times height; 0 if only the job's limit holds. */
    uint32_t most_cells;
    /* The number of cells in a row; NULL where all rows are as wide as the grid. */
    uint32_t (*row_length)(int32_t y);

    /* Only grid/ calls these; the rest of the program asks the grid. With a mesh all are NULL. */

    /* May lie outside the grid; NOWHERE if the cell has no such side. */
    Point (*neighbor)(Point cell, unsigned direction);
    /* With `row_length`, where it varies from cell to cell: the direction that undoes a move. */
    uint8_t (*way_back)(Point cell, unsigned direction);
    /* Grows with the straight distance between two cells. In integers, since it decides walls. */
    uint64_t (*distance_squared)(Point a, Point b);
    /* Whether a cell is in the patch that is `across` cells wide about `middle`. */
    bool (*within)(Point middle, uint32_t across, Point cell);

    /*
     * For shapes that take a mask: a cell's centre, and how far the grid's edge reaches beyond its
     * number of columns and rows.
     */
    FixedVector (*exact_center)(Point cell);
    FixedVector overhang;
    /*
     * The name of an outline that these cells can follow without a ragged edge, or NULL; and
     * whether a cell is in the largest such outline that fits.
     */
    const char *own_outline;
    bool (*in_own_outline)(uint32_t width, uint32_t height, Point cell);

    Box (*bounds)(uint32_t width, uint32_t height);
    Vector (*center)(Point cell);
    /* False if the cell has no such side. Sides run the way that cells are numbered. */
    bool (*side)(Point cell, unsigned direction, Stroke *side);
} Shape;

/* The square's directions; tile grids add the diagonals. */
enum { SOUTH, WEST, EAST, NORTH, SOUTHWEST, SOUTHEAST, NORTHWEST, NORTHEAST };

#define BIT(direction) ((uint8_t)(1U << (direction)))

extern const Shape shape_square, shape_hex, shape_triangle, shape_polar, shape_upsilon,
    shape_organic;

/* Those that a user can choose. Ends with NULL; the first is the default. */
extern const Shape *const shapes[];

/* Squares that are wall or floor themselves. Not a choice of `shape`, so not in the table. */
extern const Shape shape_tiles;

/* One step on a plain lattice, such as tiles or pixels, in any of the eight directions. */
static inline Point compass_step(Point point, unsigned direction)
{
    static const Point steps[] = {
        [SOUTH] = {0, 1},      [WEST] = {-1, 0},     [EAST] = {1, 0},        [NORTH] = {0, -1},
        [SOUTHWEST] = {-1, 1}, [SOUTHEAST] = {1, 1}, [NORTHWEST] = {-1, -1}, [NORTHEAST] = {1, -1},
    };
    return (Point){point.x + steps[direction].x, point.y + steps[direction].y, point.z};
}

static inline bool point_equals(Point a, Point b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline uint64_t square_of(int64_t number)
{
    return (uint64_t)(number * number);
}

/*
 * Whether `at` is in the run of `length` places centred on `middle`. An even run has one more
 * before the middle than after.
 */
static inline bool is_in_run(int32_t middle, uint32_t length, int32_t at)
{
    return (uint32_t)(at - middle) + length / 2 < length;
}
