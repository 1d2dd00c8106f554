/* Spreads doors along the way, for a maze that has too few natural places for them. */
#pragma once

#include "grid/maze.h"
#include "transform/locks/way.h"

typedef struct {
    uint32_t stops[MAX_KEYS]; /* indexes into the way, rising */
    unsigned count;
} DoorStops;

/*
 * Chooses as many as there is room for, up to `wanted`. `moves` has every legal move, and the way
 * may follow fewer. With `may_close` a way may lead round a door, though the fewer the better.
 */
bool spaced_doors_choose(Task *task, const Maze *maze, const Grid *moves, const Way *way,
                         bool may_close, unsigned wanted, DoorStops *doors);

/* Tiles that are not a dungeon's, whose rooms must stay whole. */
static inline bool is_open_ground(const Maze *maze)
{
    return !grid_can(&maze->grid, GRID_HAS_THIN_WALLS) && !maze->rooms;
}
