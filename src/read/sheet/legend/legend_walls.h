#pragma once

#include "read/sheet/legend/legend_notes.h"

/* The first step: gives ROLE_WALL, or fails if the walls are unclear. */
bool legend_choose_walls(Legend *legend, const Claims *claims);

/* Whether `wall` lists numbers, as in 100,-1, and not characters, as in #~ or 12 for two digits. */
bool legend_wall_lists_numbers(const Sheet *sheet, Text wall);
bool legend_wall_next_number(Text *list, double *value);
