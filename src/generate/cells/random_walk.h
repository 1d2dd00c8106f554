/*
 * The random walk of wilson.c and aldous_broder.c, which spends two or three random bits a step.
 *
 * It rolls any direction, and rolls again if the cell has no such exit. That is rare, so the
 * processor predicts it and starts on the next cell before this one's exits have been loaded.
 */
#pragma once

#include "generate/cells/carver.h"

typedef struct {
    uint64_t bits;
    unsigned rolls_left;
} Walker;

/* Returns the direction of the next step from `cell`. The walker begins as zeros. */
SPECIALIZED unsigned walker_roll(Walker *walker, Carver *carver, Cell cell, bool four_way)
{
    unsigned width = four_way || carver->grid.direction_count <= 4 ? 2 : 3;
    for (;;) {
        if (RARELY(walker->rolls_left == 0))
            *walker = (Walker){random_next(&carver->random), 64 / width};
        unsigned direction = (unsigned)walker->bits & (BIT(width) - 1U);
        walker->bits >>= width;
        walker->rolls_left--;
        if (!RARELY(!(carver->grid.exits[cell] >> direction & 1)))
            return direction;
    }
}

/* The copy with `four_way` traces no steps, so that its loop tests for nothing more. */
static inline bool walker_takes_shortcuts(const Carving *carving)
{
    return grid_is_four_way(carving->grid) && !carving->trace;
}

/* Returns the cell that the step leads to. */
SPECIALIZED Cell walker_step(const Carver *carver, Cell cell, unsigned direction, bool four_way)
{
    Cell next = carver_neighbor(carver, cell, direction, four_way);
    if (!four_way)
        trace_step(carver->trace, cell, next);
    return next;
}
