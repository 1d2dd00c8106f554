/* The objects and tiles that mark a map's ends, its points on the way, and its locks. */
#pragma once

#include "read/formats/tiled/level.h"

/* Fills in the level's `markers`, once its projection has an origin. */
bool markers_find(Level *level);

bool markers_have(const Level *level, MarkerRole role);

/* Gives them to the reading. Their tiles must by then be points of its grid. */
bool markers_give(const Level *level);
