/* The one tag of EXIF data that matters here, which the codecs' libraries do not read. */
#pragma once

#include "base/text.h"

/* From 1 to 8, or 0 if it does not say. The data begins with its TIFF header, "II" or "MM". */
unsigned exif_orientation(Text tiff);
