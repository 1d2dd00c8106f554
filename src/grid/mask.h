/* A silhouette for a maze to grow in. */
#pragma once

#include "grid/grid.h"

typedef struct {
    uint32_t width, height;
    uint8_t *dots; /* 1 inside, 0 outside, in reading order */
    bool picture;  /* dots are pixels, rather than characters that each stand for a cell */
} Mask;

/* Fills in a width or a height that is 0, so that the silhouette keeps its proportions. */
void mask_fit(const Mask *mask, const Shape *shape, uint64_t *width, uint64_t *height);

/* Stretches the mask over a grid without passages, and keeps the largest piece. */
bool mask_apply(Task *task, const Mask *mask, Grid *grid);
