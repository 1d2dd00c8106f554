/* Shares the pixels of a silhouette among its sites. */
#pragma once

#include "base/buffer.h"
#include "grid/organic/raster.h"

typedef struct {
    Task *task;
    const Raster *raster;
    int32_t *sites; /* the pixel of each */
    uint32_t count;
    Cell *owners;   /* for each pixel; NO_CELL outside. A site's pixels hang together */
    Buffer list;    /* that holds the sites */
    Buffer offsets; /* see voronoi.c */
} Voronoi;

/* Takes over the buffer of sites. They are moved until they are about equally far apart. */
bool voronoi_create(const Raster *raster, const Buffer *sites, Voronoi *voronoi);

/* Fills in `owners`. */
bool voronoi_grow(const Voronoi *voronoi);

/* Near each place, moves, adds or drops a site at random. Call voronoi_grow before, and after. */
bool voronoi_disturb(Voronoi *voronoi, const FixedVector *places, size_t count, Random *random);

void voronoi_free(Voronoi *voronoi);
