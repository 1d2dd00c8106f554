/* Puts the walls of the layers that have been chosen into a level's `floor`. */
#pragma once

#include "read/formats/tiled/level.h"

/* The level has its markers and its extent. Fails where the walls turn out to be in doubt. */
bool walls_lay(const Level *level);
