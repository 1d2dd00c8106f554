/* Of the symbols that are not wall: which is the floor, and which mark the ends. */
#pragma once

#include "read/sheet/legend/legend_notes.h"

/* Call it once the walls are known. Fails if there are several starts. */
bool legend_choose_markers(Legend *legend, const Claims *claims);
