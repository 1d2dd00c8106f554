/* Makes a silhouette one piece, whose edge can be followed. */
#pragma once

#include "grid/organic/raster.h"

/* In pixels, as they were before. */
typedef struct {
    uint32_t count; /* of the pieces */
    int64_t kept, all;
} Pieces;

/* Joins pixels that touch only at a corner, keeps the largest piece, and fills its pinholes. */
bool pieces_keep_largest(Task *task, const Raster *raster, Pieces *pieces);
