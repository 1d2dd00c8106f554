/* The default ends of a maze with a mesh: two cells with doorways, far apart on its rim. */
#pragma once

#include "grid/grid.h"

typedef enum {
    APART_BY_STEPS,    /* within the silhouette, ignoring walls, and as the crow flies too */
    APART_IN_A_LINE,   /* as the crow flies */
    APART_AS_IN_A_WORD /* from the top left to the bottom right */
} Apart;

/*
 * The start is `ends[0]`. If one end is fixed already, as `other_end`, both results are far from
 * it; APART_AS_IN_A_WORD only avoids that cell.
 */
bool rim_ends_find(Task *task, const Grid *grid, Apart apart, Cell other_end, Cell ends[2]);
