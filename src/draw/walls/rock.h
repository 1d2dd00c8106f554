/* The solid rock round a cave or a dungeon, which on paper is pale, with a line along its edge. */
#pragma once

#include "draw/walls/wall_context.h"

/* Whether the context spares ink, and its grid is of tiles with much wall that touches no floor. */
bool rock_is_to_be_pale(const WallContext *context);
