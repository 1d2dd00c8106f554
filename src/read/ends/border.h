/* The edge of a maze: whether a wall goes round it, where that has gaps, and its corners. */
#pragma once

#include "base/buffer.h"
#include "grid/grid.h"
#include "grid/provenance.h"

#include <stdlib.h>

/* An outer wall is whole if it has no more gaps than a way in and a way out. */
enum { USUAL_DOORS = 2, A_FEW_DOORS = 4 };

/* In straight steps, whatever walls there are. */
static inline int64_t steps_between(Point a, Point b)
{
    return llabs((int64_t)a.x - b.x) + llabs((int64_t)a.y - b.y);
}

/* Tiles as one reading would have them, so that it can be judged without making its grid. */
typedef struct {
    const uint8_t *values; /* in reading order */
    const bool *is_floor;  /* by value */
    int32_t width, height;
    size_t floor_count;
} TileView;

static inline bool view_is_floor(const TileView *view, Point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < view->width && at.y < view->height &&
           view->is_floor[view->values[(size_t)at.y * (size_t)view->width + (size_t)at.x]];
}

/* For a grid whose rows are all equally long. Tiles are counted only once they are joined. */
TileView view_of_grid(const Grid *grid);

/*
 * Whether a row lies as in a maze of cells whose top left post is `origin`: with wall at every
 * post, and floor in every cell, up to the column `right`.
 */
bool lattice_fits_row(const TileView *view, Point origin, int32_t right, int32_t y);

/* A gap may be several tiles wide. Those of one gap are listed together. */
typedef struct {
    Point at;
    bool is_first, is_middle;
} GapTile;

typedef struct {
    Point first, last;   /* the top left and bottom right of the rectangle that was walked round */
    size_t length, open; /* the tiles on it, and those of them that are floor */
    Buffer gaps;         /* GapTile records; none if most of the border is floor */
    size_t gap_count;
    bool is_wall;    /* its gaps are few enough to be doors */
    bool has_margin; /* there is floor outside it */

    /* Where the ends lie if nothing else gives them. */
    Point corners[2];
    EndSource corner_source;
    bool corners_are_open; /* which settles the ends even if there are gaps */
} Border;

/* Whether a point is on the border's rectangle, or within it. */
static inline bool border_contains(const Border *border, Point at)
{
    return at.x >= border->first.x && at.x <= border->last.x && at.y >= border->first.y &&
           at.y <= border->last.y;
}

/* Walks round the walls if they close a smaller rectangle, and else round all the tiles. */
Border border_of_tiles(Task *task, const TileView *view);

/* `gaps` has a Point for each open side on the grid's edge. */
Border border_of_cells(Task *task, const Grid *grid, const Buffer *gaps);

/* Adds a gap of one tile or cell. */
void border_add_gap(Border *border, Point at);

/* Of the tiles within the border: how many there are, and how many of them are floor. */
size_t border_inner_area(const Border *border);
size_t border_inner_floor(const Border *border, const TileView *view);
