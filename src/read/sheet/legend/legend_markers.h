#pragma once

#include "read/sheet/legend/legend_notes.h"

/* Once the walls are known: gives the roles of floor, start and goal. */
bool legend_choose_markers(Legend *legend, const Claims *claims);
