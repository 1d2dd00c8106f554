/* Turns doors into locks, once the walls are final. */
#pragma once

#include "transform/locks/zones.h"

/*
 * Replaces the maze's locks. `doors` has the first tile of each, in order along the way. One that
 * can be passed by after all, or has no place for its key, is left open. Lowers `count` to match.
 */
bool hide_keys(Task *task, Maze *maze, const Zone *zones, const Cell *doors, unsigned *count);
