/* Rows of unequal length: an editor's doing where the floor is spaces, and otherwise a slip. */
#pragma once

#include "read/sheet/legend/legend.h"

/* Fills the row with blanks up to `width`, of which the first `typed` are in the body; ends it. */
bool padding_end_row(Sheet *sheet, size_t width, size_t typed, Text row);

/* Once every symbol has a role: refuses or reports the padding that may have changed the maze. */
bool padding_check(const Legend *legend);
