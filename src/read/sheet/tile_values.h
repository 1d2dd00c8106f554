/* A sheet whose numbers are quantities: each tile's cost, or how likely it is to be wall. */
#pragma once

#include "read/sheet/sheet.h"

/* Makes the reading's grid, and for costs its terrain. */
bool values_to_tiles(Sheet *sheet);
