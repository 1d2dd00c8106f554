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
    double mitre; /* how far a wall's corner may reach, in half widths */
    Corner least, most;

    /* Lists of figures by their numbers, in order: those that may reach into the patch, and those
     * of the rim that reach into its strip, which is its row or its column of patches. */
    const Buffer *near, *rim;
    bool strip_is_upright;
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
