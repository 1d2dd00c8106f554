/* A table in which one number is the wall, and the floor is left blank: only columns tell. */
#pragma once

#include "read/sheet/sheet.h"

typedef struct {
    size_t origin, pitch, count;
} Columns;

/* False unless the rows keep to the columns of the top wall, and leave some of them empty. */
bool aligned_find(const Reading *reading, Columns *columns);
bool aligned_read(Sheet *sheet, Columns columns);
