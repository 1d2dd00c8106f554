/*
 * The hex maps that this program writes, as the mazes of cells that they were. Such a map has a
 * tile for each cell, and one between each two for their wall or their passage. Taken as plain
 * tiles, those would let a path cut corners, and so slip past a locked door.
 */
#pragma once

#include "read/formats/tiled/level.h"

/* Whether the map is one. If so, also fits the projection to its objects. */
bool hex_cells_recognize(Level *level);

/* The tile of a cell, from the map's first. */
static inline Point hex_cells_tile(Point cell)
{
    return (Point){2 * cell.x + (cell.y & 1) + 1, 2 * cell.y + 1};
}

/* Makes the reading's grid from the level's floor, and moves its markers from tiles to cells. */
bool hex_cells_read(const Level *level);
