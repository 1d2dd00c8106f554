/*
 * A drawing in whole numbers, which is laid over a grid to choose its cells.
 *
 * It is written as parts, each a letter and its numbers, with y growing downwards:
 *     P x,y x,y ...    a polygon
 *     E x,y,rx,ry      an ellipse
 *     L x,y x,y ...    a line that reaches FIGURE_PEN to either side
 * and, in figures that only figure_dots.h paints:
 *     C x,y x,y ...    a closed curve through the points; one that is given twice is a corner
 *     S r x,y x,y ...  a curved line through the points, which reaches r to either side
 * A small letter cuts its part out of those before. docs/seeds.md has the exact rule.
 */
#pragma once

#include "grid/grid.h"

#define FIGURE_PEN 8
#define MAX_FIGURE_PARTS 16
#define MAX_FIGURE_NUMBERS 160

typedef struct {
    struct {
        char kind;
        uint8_t first, end; /* its numbers */
    } parts[MAX_FIGURE_PARTS];
    size_t part_count;
    int32_t numbers[MAX_FIGURE_NUMBERS];
} Figure;

/* The text is one of our own, and within the limits above. */
Figure figure_parse(const char *text);

/* A place in a figure is measured in sixteenths of the figure's unit. */
#define FIGURE_FINENESS 16

bool figure_holds(const Figure *figure, Point place);

/*
 * How many places to the right of this one surely get the same answer from figure_holds. The figure
 * has only polygons and ellipses.
 */
int32_t figure_same_for(const Figure *figure, Point place);

/* Lays a figure of some size over the middle of a grid, as large as it fits. */
typedef struct {
    const Shape *shape;
    FixedVector extent;
    int64_t width, height;
    int64_t figure_units, grid_units; /* the scale, as a ratio */
} Projection;

Projection projection_for(const Grid *grid, uint32_t width, uint32_t height);

/* Where a cell's centre falls in the figure. False if that is beyond its size. */
bool projection_place(const Projection *projection, Point cell, Point *place);

/* How many cells further along a row surely fall in the figure's size, and in so many `places`. */
uint32_t projection_cells_within(const Projection *projection, Point place, int32_t places);
