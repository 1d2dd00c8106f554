/* Square passages that are narrower than their cells, so that one can be seen to cross another. */
#pragma once

#include "draw/pen.h"
#include "draw/walls/walls.h"

/* From the side of a cell to the edge of its passage. */
#define INSET 0.17

/* An edge is one of two lines to a wall, so it is thinner. */
static inline double inset_edge_width(double wall_width)
{
    return MIN(0.6 * wall_width, INSET);
}

/* Fills `strokes` with the edges of the passages, as Stroke records. */
bool inset_collect(const Grid *grid, const Doorway doorways[MAX_DOORWAYS], Buffer *strokes);

/* Within a layer that the caller has begun: polygons that cover what lies between the passages. */
void inset_draw_ground(Task *task, const Grid *grid, const Doorway doorways[MAX_DOORWAYS],
                       Pen *pen);
