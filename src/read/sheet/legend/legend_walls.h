#pragma once

#include "read/sheet/legend/legend_notes.h"

/* The first step: gives ROLE_WALL, or fails if the walls are unclear. */
bool legend_choose_walls(Legend *legend, const Claims *claims);
