/* Pictures within an SVG. Unlike the rest of the format, they need the codecs. */
#pragma once

#include "draw/pen.h"

/* The `image` of an SvgPen. */
void svg_embed_image(Pen *pen, PlacedImage image);
