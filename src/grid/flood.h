/*
 * Distances from one cell to all that it reaches, by a plain breadth-first search.
 *
 * This is not base/flood_fill.h, which knows only rectangles and whether a place was reached. It
 * follows the links of any kind of grid, and the order in which it reaches cells shapes seeded
 * mazes, so that order must never change.
 */
#pragma once

#include "grid/grid.h"

#define UNREACHED UINT32_MAX

typedef struct {
    Task *task;
    const Grid *grid;
    const uint8_t *links; /* the grid's `open` to follow passages, or its `exits` to ignore walls */
    uint32_t *distance;
    Cell *order; /* the cells that the last search reached, nearest first */
    uint32_t reached;
} Flood;

bool flood_create(Task *task, const Grid *grid, const uint8_t *links, Flood *flood);
void flood_free(Flood *flood);

/* Forgets every distance, then measures them from `origin`. */
bool flood_from(Flood *flood, Cell origin);

/* Counts the separate regions, and leaves the flood on the largest; the earliest wins a tie. */
bool flood_regions(Flood *flood, uint32_t *count);

typedef struct {
    uint32_t reached;
    Cell farthest;
} FloodExtent;

/*
 * What flood_from would leave of a flood that ignores walls. It keeps no distances, and so is
 * several times as quick.
 */
bool flood_extent(Task *task, const Grid *grid, Cell origin, FloodExtent *extent);

static inline Cell flood_farthest(const Flood *flood)
{
    return flood->order[flood->reached - 1];
}
