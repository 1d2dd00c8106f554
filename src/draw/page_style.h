/* Sheets of paper, and the ways to share one among mazes. Lengths are in points. */
#pragma once

#include "grid/shape.h"

/* 17 mm: within what any printer reaches, and room for a hole punch. */
#define USUAL_MARGIN 48.0

/* What the margins must leave, each way. */
#define SMALLEST_FACE 108.0

typedef struct {
    const char *name;
    Vector size;
} Paper;

typedef struct {
    const char *name;
    unsigned columns, rows;
} PageGrid;

/* Each ends with a row that has no name; the first is the default. Grids grow finer. */
extern const Paper papers[];
extern const PageGrid page_grids[];

typedef enum { CAPTION_FULL, CAPTION_NUMBER, CAPTION_NONE } Caption;

/* In that order; ends with NULL. */
extern const char *const caption_names[];

typedef struct {
    Vector paper;
    double margin, gutter;
    const PageGrid *grid;
    const PageGrid *answer_grid; /* NULL to suit the mazes */
    Caption caption;
} PageStyle;

/* What the margins leave of a page. Pages count from 1, and the odd ones have the spine on their
 * left. */
Box page_face(const PageStyle *style, unsigned page);

/* One of the places that a grid makes of an area, in reading order. */
Box page_slot(Box area, const PageGrid *grid, unsigned index);

/* The grid for answers, unless their mazes are too large for it. */
const PageGrid *page_usual_answer_grid(const PageStyle *style);
