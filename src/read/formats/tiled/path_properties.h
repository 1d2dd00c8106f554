/* The properties in which a map of ours keeps its rule of moves, its radius and its costs. */
#pragma once

#include "read/formats/tiled/level.h"

/* The reading has its grid. `has_hex_cells` says that hex_cells.c made that. */
bool path_properties_take(const Level *level, bool has_hex_cells);
