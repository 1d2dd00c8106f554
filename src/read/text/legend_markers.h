#pragma once

#include "read/text/legend.h"

/* Once the walls are known: gives the roles of floor, start and goal. */
bool legend_choose_markers(Legend *legend);

/* The last step: leaves no symbol without a role, or fails. */
bool legend_explain_the_rest(Legend *legend);
