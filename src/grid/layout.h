/* A grid that has yet to be made: enough to check a request before anything is allocated. */
#pragma once

#include "grid/shape.h"

/* Below 2^27, so that a cell and a direction fit in 32 bits together. */
#define MAX_GRID_SIZE 100000000

typedef struct {
    const Shape *shape;
    uint64_t width, height; /* with rings, the width is ignored */
    bool masked;
} Layout;

/* The number of cells that such a grid has, or any number above MAX_GRID_SIZE. */
uint64_t layout_size(Layout layout);

unsigned layout_abilities(Layout layout);

/* Whether it has all of these abilities. */
static inline bool layout_can(Layout layout, unsigned abilities)
{
    return (layout_abilities(layout) & abilities) == abilities;
}

static inline bool shape_can(const Shape *shape, unsigned abilities)
{
    return layout_can((Layout){.shape = shape}, abilities);
}
