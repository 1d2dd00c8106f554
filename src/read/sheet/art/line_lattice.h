/* The lattice that the thin walls of a text maze lie on, in columns and lines of the text. */
#pragma once

#include "read/reading.h"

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

/* False if the reading's rows show no lattice. */
bool line_lattice_find(const Reading *reading, LineLattice *lattice);

/* Whether the lattice is evidence of a maze of cells, rather than an accident in one of tiles. */
bool line_lattice_is_convincing(const Reading *reading, const LineLattice *lattice);

static inline size_t axis_cells(Axis axis)
{
    return axis.pitch ? (axis.last - axis.first) / axis.pitch : 0;
}
