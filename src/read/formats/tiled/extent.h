/* Which part of a map becomes the maze. */
#pragma once

#include "read/formats/tiled/level.h"

/* Once the level has its markers: sets `first`, `width`, `height`, and `floor` without walls. */
bool extent_choose(Level *level);
