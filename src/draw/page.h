/* Sheets of paper, and the ways to share one among mazes. Lengths are in points. */
#pragma once

#include "grid/shape.h"

typedef struct {
    const char *name;
    Vector size;
} Paper;

typedef struct PageGrid PageGrid;
struct PageGrid {
    const char *name;
    unsigned columns, rows;
    const PageGrid *for_answers;
};

/* Each ends with a row that has no name; the first is the default. */
extern const Paper papers[];
extern const PageGrid page_grids[];
