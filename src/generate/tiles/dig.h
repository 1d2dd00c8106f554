/* What caves and dungeons share: rock to dig in, tunnels, and ends that lie on what was dug. */
#pragma once

#include "generate/generator.h"

typedef struct {
    Carving *carving;
    Task *task;
    Grid *grid;             /* `inside` is the floor so far */
    const uint8_t *allowed; /* where floor may be: one piece, off the border */
} Quarry;

/* All is rock. Refuses a grid with a side under `least_side`. */
bool quarry_open(Carving *carving, const char *algorithm, uint32_t least_side, Quarry *quarry);

static inline void quarry_dig(const Quarry *quarry, Cell tile)
{
    if (!quarry->grid->inside[tile] && quarry->allowed[tile]) {
        quarry->grid->inside[tile] = 1;
        trace_wall(quarry->carving->trace, EVENT_OPEN, tile, tile);
    }
}

/* Digs to the ends that were given as points, places the others, and connects the grid. */
bool quarry_close(const Quarry *quarry);
