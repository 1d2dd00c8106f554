/* Which symbols of a sheet are wall. */
#pragma once

#include "read/sheet/legend/legend_notes.h"

/* Gives ROLE_WALL, or fails if the walls are unclear. */
bool legend_choose_walls(Legend *legend, const Claims *claims);
