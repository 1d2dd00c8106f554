/* The built-in silhouettes. They shape seeded mazes, so a released one never changes. */
#pragma once

#include "grid/masks/mask.h"

typedef struct {
    const char *name;
    uint32_t width, height;
    const char *figure; /* see figure.h */
} Outline;

/* Ends with a row that has no name. */
extern const Outline outlines[];

/* The same for those that are drawn anew for a shape that follows their true edge. */
extern const Outline smooth_outlines[];

Mask outline_mask(const Outline *outline, const Shape *shape);
