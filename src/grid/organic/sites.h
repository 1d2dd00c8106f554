/* Scatters the points that cells grow from, about a unit apart and in rows that follow the flow. */
#pragma once

#include "grid/organic/rim.h"

/* Appends the pixel of each, as an int32_t. They are all different, and there is at least one. */
bool sites_scatter(const Raster *raster, const Rim *rim, Random *random, Buffer *pixels);
