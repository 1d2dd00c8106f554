/* Which layers of a map hold its walls, and what to offer where that is in doubt. */
#pragma once

#include "read/formats/tiled/level.h"

/* Sets each layer's `walls`, the projection's origin, and the reading's words for the walls. */
bool wall_layers_choose(Level *level);

/* These refuse the map, with choices of `layer` or `wall`. */
bool wall_layers_refuse_rivals(const Level *level, const Layer *collision, const Layer *walls);
bool wall_layers_refuse_tiles(const Level *level, const Layer *layer);
