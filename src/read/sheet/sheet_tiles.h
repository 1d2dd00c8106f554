/* Turns a filled sheet into a grid of tiles. */
#pragma once

#include "read/sheet/sheet.h"

/* Call after sheet_end. Decides what each symbol means, and makes the reading's tile grid. */
bool sheet_to_tiles(Sheet *sheet);

/* What the likeliest reading has round it, which tells whether blanks beyond it could matter. */
typedef enum { OUTER_WALL_RECTANGLE, OUTER_WALL_SHAPED, OUTER_WALL_NONE } OuterWall;
OuterWall sheet_outer_wall(Sheet *sheet);
