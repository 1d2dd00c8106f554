#pragma once

#include "base/task.h"
#include "base/text.h"
#include "image/pixels.h"

bool is_png(Text bytes);

/* Refuses a file that declares more than `max_pixels` before it allocates. The task owns them. */
bool png_decode(Task *task, Text file, uint64_t max_pixels, Pixels *pixels);
