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

#define VISITED_STRETCH 16384

/* Like a carver, it belongs in a local variable. */
typedef struct {
    Carver carver;
    uint8_t *around;   /* for each cell, the directions in which it has an unvisited neighbour */
    Move (*moves)[16]; /* for the four-way copy: carver_twelfths, with the strides looked up */
    uint64_t draws[2]; /* made early, so that they are ready after a wrong guess */
    uint32_t left_in_stretch, stretches; /* the cells to visit: so many, then whole stretches */
} VisitedSet;

/* No cell is visited yet. From here on, draws must come from visited_draw. */
bool visited_create(const Carving *carving, VisitedSet *set);

/* Completes the passages, and frees the explorer. Returns whether the task is still sound. */
bool visited_finish(const Carving *carving, const VisitedSet *set);

/* Counts off a cell after the first. False when none is left, or the task has failed. */
static inline bool visited_goes_on(VisitedSet *set, Task *task)
{
    /* Stretches spare each step the test in task_interrupted. */
    if (RARELY(set->left_in_stretch == 0)) {
        if (set->stretches-- == 0 || !task_continue(task))
            return false;
        set->left_in_stretch = VISITED_STRETCH;
    }
    set->left_in_stretch--;
    return true;
}

static inline uint64_t visited_draw(VisitedSet *set)
{
    uint64_t draw = set->draws[0];
    set->draws[0] = set->draws[1];
    set->draws[1] = random_next(&set->carver.random);
    return draw;
}

/* Once for each cell. */
SPECIALIZED void visited_visit(const VisitedSet *set, Cell cell, bool four_way)
{
    const Grid *grid = &set->carver.grid;
    if (four_way) {
        /* Past a border this clears a bit that was never set, or one in the array's margin. */
        uint8_t *here = set->around + cell;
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
            set->around[cell + strides[direction]] ^= BIT(backs[direction]);
}

/* Carves from `cell` into the unvisited neighbour that the draw picks, and returns that. */
SPECIALIZED Cell visited_advance(VisitedSet *set, Cell cell, uint64_t draw, bool four_way)
{
    Carver *carver = &set->carver;
    unsigned choices = set->around[cell];
    Cell next = 0;
    if (four_way) {
        Move move = set->moves[random_high(draw, 12)][choices];
        next = cell + move.stride;
        carver->grid.open[next] = move.back;
        trace_wall(carver->trace, EVENT_OPEN, cell, next);
    } else {
        next = carver_link(carver, cell, carver_pick(choices, draw, false), false);
    }
    visited_visit(set, next, four_way);
    return next;
}
