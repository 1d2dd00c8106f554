/* A sheet whose numbers are quantities: each tile's cost, or how likely it is to be wall. */
#pragma once

#include "read/sheet/sheet.h"

/* Fills the reading's new grid, and for costs its terrain. */
bool values_to_tiles(Sheet *sheet);
