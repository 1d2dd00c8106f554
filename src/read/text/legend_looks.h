/* Which symbols of a picture are wall, where nothing says so but the picture itself. */
#pragma once

#include "read/text/legend.h"

/* Gives ROLE_WALL, or fails if no symbol stands out. */
bool legend_judge_looks(Legend *legend);
