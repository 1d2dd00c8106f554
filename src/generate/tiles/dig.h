/* What caves and dungeons share: rock to dig in, tunnels, and ends that lie on what was dug. */
#pragma once

#include "generate/generator.h"

typedef struct {
    Carving *carving;
    Task *task;
    Grid *grid;             /* `inside` is the floor so far */
    const uint8_t *allowed; /* where floor may be: one piece, off the border */
} Dig;

/*
 * Makes every tile rock, and keeps the grid's floor as `allowed`. Refuses a grid with a side under
 * `least_side`.
 */
bool dig_begin(Carving *carving, const char *algorithm, uint32_t least_side, Dig *dig);

static inline void dig_tile(const Dig *dig, Cell tile)
{
    if (!dig->grid->inside[tile] && dig->allowed[tile]) {
        dig->grid->inside[tile] = 1;
        trace_wall(dig->carving->trace, EVENT_OPEN, tile, tile);
    }
}

/* Digs to the ends that were given as points, places the others, and connects the grid. */
bool dig_finish(const Dig *dig);
