/* Which format a picture's file has, by its first bytes. It needs no decoder. */
#pragma once

#include "base/text.h"

typedef enum {
    IMAGE_NONE,
    IMAGE_PNG,
    IMAGE_JPEG,
    IMAGE_GIF,
    IMAGE_BMP,
    IMAGE_WEBP,
    IMAGE_NETPBM
} ImageFormat;

ImageFormat image_format_of(Text bytes);

/* These have no pixels until they are drawn; see codecs/vector.h. */
typedef enum { VECTOR_NONE, VECTOR_SVG, VECTOR_PDF } VectorFormat;

VectorFormat vector_format_of(Text bytes);

/* Skips the declarations and comments that may come before the first element of an XML file. */
Text xml_from_root(Text xml);

static inline bool is_image(Text bytes)
{
    return image_format_of(bytes) != IMAGE_NONE;
}
