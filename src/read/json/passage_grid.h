/* A grid of passages of any kind. The plain kinds have a quicker way, in matrix.c. */
#pragma once

#include "read/json/scan.h"

/* Sizes the layout by the first row and the first level. Returns whether there are levels. */
bool json_measure_passages(Text matrix, Layout *layout);

/* Fills in `open` and the mask of the reading's new grid. */
bool json_fill_passages(Reading *reading, Text matrix);

/* Refuses a passage that leads to no cell, or that only one of its two cells has. */
bool json_check_passages(const Reading *reading);
