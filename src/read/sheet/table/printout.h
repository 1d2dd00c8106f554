/* What style=table writes: a table between two lines of -maze-, then the settings and the path. */
#pragma once

#include "read/sheet/rows.h"

bool printout_is_classic(Text body);

/* Narrows the rows to the table, and takes the rest of the puzzle from what follows it. */
bool printout_keep_grid(Rows *rows);

/* Ends that it does not state lie just inside its corners, whatever gaps its outer wall has. */
void printout_mark_corners(Reading *reading, size_t width, size_t height);
