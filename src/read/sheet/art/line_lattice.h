/* The lattice that the thin walls of a text maze lie on, in columns and lines of the text. */
#pragma once

#include "read/sheet/rows.h"

typedef enum {
    STYLE_POSTS,       /* +--+ or o---o */
    STYLE_BOX,         /* box lines, with text lines for the cells between those for the walls */
    STYLE_COMPACT_BOX, /* box lines, where every line of text is a line of walls */
    STYLE_UNDERSCORES,
} LineStyle;

typedef struct {
    size_t first, last, pitch; /* first is SIZE_MAX while nothing has been seen */
} Axis;

typedef struct {
    LineStyle style;
    uint32_t post; /* the character at the corners, if it is no box line; it may be a space */
    Axis x, y;
} LineLattice;

/* False if the rows show no lattice. */
bool line_lattice_find(const Rows *rows, LineLattice *lattice);

/* For a lattice with a pitch of 1: the line that spoils it, if the others agree. Else NULL. */
const Text *line_lattice_find_broken(const Rows *rows, const LineLattice *lattice);

/* Whether the lattice is evidence of a maze of cells, rather than an accident in one of tiles. */
bool line_lattice_is_convincing(const Rows *rows, const LineLattice *lattice);

static inline size_t axis_cells(Axis axis)
{
    return axis.pitch ? (axis.last - axis.first) / axis.pitch : 0;
}

/* For each cell: whether any of its east and south walls has been seen drawn, and seen open. */
enum { EAST_DRAWN = 1, EAST_OPEN = 2, SOUTH_DRAWN = 4, SOUTH_OPEN = 8 };

typedef struct {
    const Rows *rows;
    LineLattice lattice;
    uint8_t *sides;
    size_t stride;
} LineWalls;

/* Cells count from 1: the first row and column lie beyond the border, and hold the outer wall. */
static inline uint8_t *line_sides(const LineWalls *walls, size_t column, size_t row)
{
    return &walls->sides[row * walls->stride + column];
}
