/* The `pixels` parameter: a PNG of an exact size, with the maze in its middle. */
#pragma once

#include "image/codecs/png_encoder.h"
#include "write/report.h"

/* Without a frame, it encodes the drawing as it is. `margin` is a colour, or a palette index. */
bool png_encode_framed(Task *task, const Presentation *presentation, const Raster *drawing,
                       uint32_t margin, Buffer *out);
