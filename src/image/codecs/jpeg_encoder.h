/* A bitmap to a JPEG file, through libjpeg. */
#pragma once

#include "base/buffer.h"
#include "image/bitmap.h"

/* `quality` is from 1 to 100. No side may exceed 65,500 pixels. */
bool jpeg_encode(Task *task, const Bitmap *bitmap, int quality, Buffer *out);
