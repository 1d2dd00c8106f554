/* A grid with an object or a list for each cell or tile: in rows, or in one flat list. */
#pragma once

#include "read/sheet/sheet.h"

/* Whether the matrix has this form, by its first element. */
bool item_grid_is_one(Text matrix);

/* `width` is the document's, or 0. */
bool item_grid_read(Reading *reading, Text matrix, uint64_t width);
