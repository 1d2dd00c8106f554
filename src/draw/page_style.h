/* What a user may choose about a page or a book. Lengths are in points. */
#pragma once

#include "draw/art.h"

/* 17 mm: within what any printer reaches, and room for a hole punch. */
#define USUAL_MARGIN 48.0

/* What the margins must leave, each way. */
#define SMALLEST_WITHIN_MARGINS 108.0

/* The longest side of a page that a PDF can have. */
#define LARGEST_PAGE 14400

/* Of one page of white paper at Amazon KDP: 0.002252 in. */
#define USUAL_THICKNESS 0.162144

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
typedef enum { ORIENTATION_PORTRAIT, ORIENTATION_LANDSCAPE, ORIENTATION_AUTO } Orientation;
typedef enum { PART_INTERIOR, PART_COVER } BookPart;

/* In those orders; each ends with NULL. */
extern const char *const caption_names[], *const orientation_names[], *const part_names[];

typedef struct {
    Vector paper;  /* as it is once trimmed */
    bool may_turn; /* if that lets its content be larger */
    double margin, gutter, bleed;
    const PageGrid *grid;
    const PageGrid *answer_grid; /* NULL to suit the mazes */
    Caption caption;
    Art backdrop; /* of puzzles */
    bool has_blank_backs;
    bool is_for_press;
} PageStyle;

/* A page after the title page. Each may be NULL. */
typedef struct {
    const char *title, *text;
} FrontPage;

/* What concerns a book as a whole. Each text may be NULL. */
typedef struct {
    const char *title, *subtitle, *author, *blurb;
    const FrontPage *front;
    size_t front_count;
    BookPart part;
    double thickness; /* what each page adds to the spine */
    Art cover_art;
} BookStyle;

/*
 * Pages count from 1. The odd ones have the spine on their left, and so the gutter there and the
 * bleed on the right. These boxes are measured from the top left of the untrimmed page.
 */
Vector page_untrimmed(const PageStyle *style);
Box page_trimmed(const PageStyle *style, unsigned page);
Box page_within_margins(const PageStyle *style, unsigned page);

/* The style with its paper turned, if it may turn and content of this size would clearly gain. */
PageStyle page_oriented(PageStyle style, Vector content);

/* How a grid divides an area: on one that is wider than it is high, the grid is too. */
static inline unsigned page_grid_columns(const PageGrid *grid, bool is_wide)
{
    return is_wide ? grid->rows : grid->columns;
}

static inline unsigned page_grid_slots(const PageGrid *grid)
{
    return grid->columns * grid->rows;
}
