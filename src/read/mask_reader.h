/* Reads a mask, the silhouette that a maze is to fill, from text or a picture. */
#pragma once

#include "grid/masks/mask.h"
#include "read/reading.h"

/* Of the options only the limits and the page count. The mask has at least one dot, and belongs to
 * the task. */
bool read_mask(Task *task, Text body, const ReadOptions *options, Mask *mask);
