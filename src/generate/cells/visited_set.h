/*
 * A carver that goes on from visited cells into unvisited ones.
 *
 * Each step waits for the one before, and the turns are too random for the processor to guess. So
 * what counts is how little a step has to wait for, not how little it does.
 *
 * The four-way copy opens each passage only on its far side until the end.
 */
#pragma once

#include "generate/cells/carver.h"

typedef struct {
    Cell stride;
    uint8_t back; /* that direction's bit */
} Move;

#define EXPLORER_STRETCH 16384

/* Like a carver, it belongs in a local variable. */
typedef struct {
    Carver carver;
    uint8_t *around;   /* for each cell, the directions in which it has an unvisited neighbour */
    Move (*moves)[16]; /* for the four-way copy: carver_twelfths, with the strides looked up */
    uint64_t draws[2]; /* made early, so that they are ready after a wrong guess */
    uint32_t left_in_stretch, stretches; /* the cells to visit: so many, then whole stretches */
} Explorer;

/* No cell is visited yet. From here on, draws must come from explorer_draw. */
bool explorer_create(const Carving *carving, Explorer *explorer);

/* Completes the passages, and frees the explorer. Returns whether the task is still sound. */
bool explorer_finish(const Carving *carving, const Explorer *explorer);

/* Counts off a cell after the first. False when none is left, or the task has failed. */
static inline bool explorer_goes_on(Explorer *explorer, Task *task)
{
    /* Stretches spare each step the test in task_interrupted. */
    if (RARELY(explorer->left_in_stretch == 0)) {
        if (explorer->stretches-- == 0 || !task_continue(task))
            return false;
        explorer->left_in_stretch = EXPLORER_STRETCH;
    }
    explorer->left_in_stretch--;
    return true;
}

static inline uint64_t explorer_draw(Explorer *explorer)
{
    uint64_t draw = explorer->draws[0];
    explorer->draws[0] = explorer->draws[1];
    explorer->draws[1] = random_next(&explorer->carver.random);
    return draw;
}

/* Once for each cell. */
SPECIALIZED void explorer_visit(const Explorer *explorer, Cell cell, bool four_way)
{
    const Grid *grid = &explorer->carver.grid;
    if (four_way) {
        /* Past a border this clears a bit that was never set, or one in the array's margin. */
        uint8_t *here = explorer->around + cell;
        ptrdiff_t width = grid->width;
        here[width] &= (uint8_t)~BIT(NORTH);
        here[-1] &= (uint8_t)~BIT(EAST);
        here[1] &= (uint8_t)~BIT(WEST);
        here[-width] &= (uint8_t)~BIT(SOUTH);
        return;
    }
    const Cell *strides = grid_strides(grid, cell);
    const uint8_t *backs = grid_backs(grid, cell);
    unsigned exits = grid->exits[cell];
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++)
        if (exits & BIT(direction))
            explorer->around[cell + strides[direction]] ^= BIT(backs[direction]);
}

/* Carves from `cell` into the unvisited neighbour that the draw picks, and returns that. */
SPECIALIZED Cell explorer_advance(Explorer *explorer, Cell cell, uint64_t draw, bool four_way)
{
    Carver *carver = &explorer->carver;
    unsigned choices = explorer->around[cell];
    Cell next = 0;
    if (four_way) {
        Move move = explorer->moves[random_high(draw, 12)][choices];
        next = cell + move.stride;
        carver->grid.open[next] = move.back;
        trace_wall(carver->trace, EVENT_OPEN, cell, next);
    } else {
        next = carver_link(carver, cell, carver_pick(choices, draw, false), false);
    }
    explorer_visit(explorer, next, four_way);
    return next;
}
