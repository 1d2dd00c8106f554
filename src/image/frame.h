#pragma once

#include "image/png_encoder.h"

/* A raster of that size with the other, which must outlive it, in its middle and `margin` around.
 */
bool frame_around(Task *task, const Raster *inner, uint32_t width, uint32_t height, uint32_t margin,
                  Raster *framed);
