/*
 * A table parted by spaces, in which one number is the wall and the floor is left blank. Splitting
 * at blanks would lose the floor, so each value is placed by the column of text that it stands in.
 */
#pragma once

#include "read/sheet/rows.h"
#include "read/sheet/sheet.h"

typedef struct {
    size_t origin, pitch; /* in bytes: where the first column begins, and from one to the next */
    size_t count;
} Columns;

/* False unless the rows keep to the columns of the outer wall, and leave some of them empty. */
bool aligned_find(Rows *rows, Columns *columns);
bool aligned_read(Sheet *sheet, const Rows *rows, Columns columns);
