/* A grid that has yet to be made: enough to check a request before anything is allocated. */
#pragma once

#include "grid/shape.h"

/* Below 2^27, so that a cell and a direction fit in 32 bits together. */
#define MAX_GRID_SIZE 100000000

#define MAX_LEVELS 64

/* Which opposite edges are neighbours. */
typedef enum { WRAP_NONE, WRAP_X, WRAP_Y, WRAP_BOTH } Wrap;

/* From WRAP_X on; ends with NULL. */
extern const char *const wrap_names[];

/* With levels, these follow the shape's own directions. */
enum { UPSTAIRS, DOWNSTAIRS, STAIR_DIRECTIONS };

typedef struct {
    const Shape *shape;
    uint64_t width, height; /* with rings, the width is ignored */
    bool masked;
    uint32_t levels; /* 0 is the same as 1 */
    Wrap wrap;
    bool woven; /* it has a list of crossings, which may be empty */
} Layout;

/* The number of cells that such a grid has, or any number above MAX_GRID_SIZE. */
uint64_t layout_size(Layout layout);

/* The shape's Ability bits, less those that a mask, levels, wrapping or weaving take away. */
unsigned layout_abilities(Layout layout);

/* The directions of a cell's bits, stairs included. */
unsigned layout_direction_count(Layout layout);
const char *layout_direction_name(Layout layout, unsigned direction);

/* An adjective for what most sets it apart from a plain square grid, such as "hex" or "woven". */
const char *layout_kind(Layout layout);

/*
 * The axes among `wrap` on which the grid is too short to wrap, or has an odd number of staggered
 * rows. In a shorter grid two cells could be joined twice, and a path would not say by which
 * passage.
 */
Wrap layout_cannot_wrap(Layout layout);

/* The least height from this one on at which its top and bottom can meet, if they are to. */
uint64_t layout_height_to_wrap(Layout layout, uint64_t height);

/* Whether it has all of these abilities. */
static inline bool layout_can(Layout layout, unsigned abilities)
{
    return (layout_abilities(layout) & abilities) == abilities;
}

static inline bool shape_can(const Shape *shape, unsigned abilities)
{
    return layout_can((Layout){.shape = shape}, abilities);
}
