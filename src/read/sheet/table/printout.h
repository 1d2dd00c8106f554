/* The classic numbered printout: a table between two banners, then the path that was found. */
#pragma once

#include "read/reading.h"

bool printout_is_classic(Text body);

/* Narrows the rows to the table, and takes the rule and the endpoints from what follows it. */
void printout_keep_grid(Reading *reading);
