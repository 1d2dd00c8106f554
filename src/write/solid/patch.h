/* Turns the figures that lie in one small rectangle into polygons. The only user of GEOS. */
#pragma once

#include "write/solid/edges.h"
#include "write/solid/figures.h"

typedef enum {
    PLATE_NONE,
    PLATE_EVERYWHERE,
    PLATE_WITHIN_RIM /* the rim is the first layer, and its width belongs to the plate */
} PlateKind;

typedef struct {
    const Figures *figures;
    PlateKind plate;
    Corner least, most;
    const uint32_t *near; /* the figures that may reach into it, in their order */
    size_t near_count;
} Patch;

/* How far from its line a layer's polygon can lie. */
static inline double patch_reach(Ink ink)
{
    return ink.width + 4;
}

/*
 * Appends the edges of the patch's walls and plate. Where those end at the patch's side, they
 * cancel against the next patch's in edges_merge. False if the task has failed, or GEOS has.
 */
bool patch_add_edges(const Patch *patch, Buffer *edges);
