/* What a user may choose about a page, from its paper to its captions. Lengths are in points. */
#pragma once

#include "grid/shape.h"

/* 17 mm: within what any printer reaches, and room for a hole punch. */
#define USUAL_MARGIN 48.0

/* What the margins must leave, each way. */
#define SMALLEST_WITHIN_MARGINS 108.0

typedef struct {
    const char *name;
    Vector size;
} Paper;

typedef struct {
    const char *name;
    unsigned columns, rows;
} PageGrid;

/* Each ends with a row that has no name; the first is the default. Grids go from 1 slot up. */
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

/* Pages count from 1, and the odd ones have the spine, and so the gutter, on their left. */
Box page_within_margins(const PageStyle *style, unsigned page);
