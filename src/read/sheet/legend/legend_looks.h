/* Which symbols of a picture are wall, where nothing says so but the picture itself. */
#pragma once

#include "read/sheet/legend/legend.h"

/* Gives ROLE_WALL, or fails if no symbol stands out. */
bool legend_judge_looks(Legend *legend);
