/* The blank paper round a maze, which is written like its floor but is no part of it. */
#pragma once

#include "read/ends/border.h"

/*
 * For a maze whose outer wall does not follow the edge of the text: returns 1 for each tile outside
 * that wall, and makes `border` describe it. NULL if there is no such wall.
 */
uint8_t *outline_find(Task *task, const TileView *view, Border *border);
