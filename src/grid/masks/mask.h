/*
 * A silhouette for a maze to grow in: one that was posted, as dots, or a built-in outline or word.
 */
#pragma once

#include "grid/grid.h"

/* A picture's dots also say if they stand out from its ground, and if they show on it at all. */
enum { DOT_INSIDE = 1, DOT_STANDS_OUT = 2, DOT_SHOWS = 4 };

typedef struct {
    uint32_t width, height;
    uint8_t *values;    /* 1 inside, 0 outside, in reading order */
    uint32_t in_a_cell; /* of those that are asked for: how many lie across one cell */
} Dots;

typedef struct Mask Mask;
struct Mask {
    uint32_t width, height;
    uint8_t *dots; /* DOT_INSIDE or not, in reading order */
    bool picture;  /* dots are pixels, rather than characters that each stand for a cell */

    /* A built-in mask has this, not dots. It sets `inside`, all 0 so far, on the lowest level. */
    bool (*paint)(Task *task, const Mask *mask, Grid *grid);
    /*
     * For a grid that follows the true edge: allocates dots, of the size that is set or of its own.
     * NULL if `dots` will do.
     */
    bool (*draw)(Task *task, const Mask *mask, Dots *dots);
    const char *parameter;             /* the one that asked for it, for messages */
    Text name;                         /* of an outline */
    const struct Lettering *lettering; /* of letters; else NULL */
    uint32_t usual_cell; /* the width of a square cell in its units, where no size is given */
    bool reads_across;   /* the maze runs from its left end to its right */
};

/* Fills in a width or a height that is 0, so that the silhouette keeps its proportions. */
void mask_fit(const Mask *mask, const Shape *shape, uint64_t *width, uint64_t *height);

/* Lays the mask over the lowest level of a new grid, with all its pieces and its thin lines. */
bool mask_paint_figure(Task *task, const Mask *mask, Grid *grid);

/* Lays the mask over each level of a new grid, and keeps the largest piece. */
bool mask_apply(Task *task, const Mask *mask, Grid *grid);

/* What to say if only `kept` of its `cells` are in the largest piece, or if it has none. */
void mask_warn_of_pieces(Task *task, const Mask *mask, uint32_t pieces, uint32_t kept,
                         uint32_t cells);
bool mask_fail_empty(Task *task, const Mask *mask, Layout layout);
