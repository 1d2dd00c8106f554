/*
 * Rows of unequal length.
 *
 * Editors strip trailing spaces, so where the floor is blank a short row is ordinary, and is padded
 * with floor. Where the floor is any other character, it is a mistake. Which is the case is known
 * only once the symbols have their roles, so rows are padded first and judged later.
 */
#pragma once

#include "read/sheet/legend/legend.h"

/*
 * Pads the row with blanks up to `width`, and ends it. `typed` of those blanks are trailing spaces
 * that the body really has, and do not count as padding.
 */
bool padding_end_row(Sheet *sheet, size_t width, size_t typed, Text row);

/* Once every symbol has a role: refuses or reports the padding that may have changed the maze. */
bool padding_check(const Legend *legend);
