/* What style=table writes: a table between two lines of -maze-, then the settings and the path. */
#pragma once

#include "read/reading.h"

bool printout_is_classic(Text body);

/* Narrows the rows to the table, and takes the rule and the endpoints from what follows it. */
void printout_keep_grid(Reading *reading);
