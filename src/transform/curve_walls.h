/* Turns the straight walls of a mesh into curves. It changes no cell, centre or passage. */
#pragma once

#include "grid/grid.h"

/* Call it once, when the passages are final. It does nothing to a grid without a mesh. */
bool curve_walls(Task *task, Grid *grid);
