#pragma once

#include "image/codecs/png_encoder.h"

/* Centres `inner`, which must outlive the result. `margin` is a colour, or a palette index. */
bool frame_around(Task *task, const Raster *inner, uint32_t width, uint32_t height, uint32_t margin,
                  Raster *framed);
