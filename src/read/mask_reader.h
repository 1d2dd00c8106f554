/* Reads a mask, the silhouette that a maze is to fill, from text or a picture. */
#pragma once

#include "grid/masks/mask.h"
#include "read/reading.h"

/* It uses only the options' limits and `page`. The mask is not empty, and belongs to the task. */
bool read_mask(Task *task, Text body, const ReadOptions *options, Mask *mask);
