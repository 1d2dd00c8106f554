/*
 * A mesh while it is being laid out. Its sides have no bends yet: one between two cells is
 * straight, and one on the rim runs along that from corner to corner. Its places are the raster's.
 */
#pragma once

#include "grid/mesh/mesh.h"
#include "grid/organic/rim.h"
#include "grid/organic/voronoi.h"

typedef struct {
    Task *task;
    const Raster *raster;
    const Rim *rim;
    Mesh *mesh;
    uint32_t *rim_points; /* for each corner: the point of the rim that it is, or NO_NUMBER */
    Buffer flaws;         /* of FixedVector: where a cell is cramped, or a side is not sound */
    uint64_t badness;     /* of all those together */
} Draft;

static inline bool draft_is_on_rim(const Draft *draft, uint32_t corner)
{
    return draft->rim_points[corner] != NO_NUMBER;
}

/* Makes a cell of each region, with a corner wherever three borders meet. In trace.c. */
bool draft_trace(Draft *draft, const Voronoi *voronoi);

/* In short_sides.c. */
bool draft_remove_short_sides(Draft *draft);

/*
 * Moves the corners, or only those on the rim, until sides are about equally long. In even_out.c.
 */
bool draft_even_out(Draft *draft, bool only_rim);

/* Gives the rim its bends, and each cell its centre. In finish.c. */
bool draft_finish(Draft *draft);

/* Bars the sides that are too narrow, and lists the flaws. In judge.c. */
bool draft_judge(Draft *draft);
