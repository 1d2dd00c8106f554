/* Square passages that are narrower than their cells, so that one can be seen to cross another. */
#pragma once

#include "draw/pen.h"
#include "draw/walls/walls.h"

/* From the side of a cell to the edge of its passage. */
#define INSET 0.17

/* A wall is drawn as two edges, so each is thinner than a wall. */
static inline double inset_edge_width(double wall_width)
{
    return MIN(0.6 * wall_width, INSET);
}

/* Fills `strokes` with the edges of the passages, as Stroke records. */
bool inset_collect(const Grid *grid, const Doorway doorways[MAX_DOORWAYS], Buffer *strokes);

/* Covers what lies between the passages with polygons, in a layer that the caller has begun. */
void inset_draw_ground(Task *task, const Grid *grid, const Doorway doorways[MAX_DOORWAYS],
                       Pen *pen);
