/*
 * For generators that carve from visited cells into unvisited ones: the backtracker, hunt and kill,
 * and the growing tree.
 *
 * The textbook keeps a flag for each cell, and looks at every neighbour's flag on each step. This
 * keeps for each cell the set of directions in which it has an unvisited neighbour, and updates the
 * neighbours' sets when a cell is visited. Choosing the next cell then takes one load and one
 * look-up. That matters because each step depends on the one before, and the turns are too random
 * to predict: the time goes on waiting for a step's result, not on the number of instructions.
 *
 * In the four-way copy (see carver.h), a passage is recorded only in the cell that it enters.
 * visited_finish adds the other side of them all in one pass.
 */
#pragma once

#include "generate/cells/carver.h"

/* A step in one direction. */
typedef struct {
    Cell stride;
    uint8_t back; /* the bit of the direction that leads back */
} Move;

#define CELLS_BETWEEN_CHECKS 16384

/* Like a carver, it belongs in a local variable. */
typedef struct {
    Carver carver;
    uint8_t *unvisited; /* for each cell, the directions of its unvisited neighbours */
    Move (*moves)[16];  /* four-way only: the step for each roll and set of directions */
    uint64_t draws[2]; /* the next two, made early so that a mispredicted branch finds them ready */
    /* Cells left to visit: `until_check`, then CELLS_BETWEEN_CHECKS after each of `checks_left`. */
    uint32_t until_check, checks_left;
} VisitedSet;

/* No cell is visited yet. From here on, draws must come from visited_draw. */
bool visited_create(const Carving *carving, VisitedSet *set);

/* Completes the passages, and frees the set. Returns whether the task is still sound. */
bool visited_finish(const Carving *carving, const VisitedSet *set);

/* Call before visiting each cell but the first. False when none is left, or the task has failed. */
static inline bool visited_has_more(VisitedSet *set, Task *task)
{
    /* One counter serves both for the end of the work and for looking at the clock. */
    if (RARELY(set->until_check == 0)) {
        if (set->checks_left-- == 0 || !task_continue(task))
            return false;
        set->until_check = CELLS_BETWEEN_CHECKS;
    }
    set->until_check--;
    return true;
}

static inline uint64_t visited_draw(VisitedSet *set)
{
    uint64_t draw = set->draws[0];
    set->draws[0] = set->draws[1];
    set->draws[1] = random_next(&set->carver.random);
    return draw;
}

/* Takes the cell out of its neighbours' sets. Call it once for each cell. */
SPECIALIZED void visited_visit(const VisitedSet *set, Cell cell, bool four_way)
{
    const Grid *grid = &set->carver.grid;
    if (four_way) {
        /* Past a border this clears a bit that was never set, or one in the array's margin. */
        uint8_t *here = set->unvisited + cell;
        ptrdiff_t width = (ptrdiff_t)grid->width;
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
            set->unvisited[cell + strides[direction]] ^= BIT(backs[direction]);
}

/* Carves from `cell` into the unvisited neighbour that the draw picks, and returns that. */
SPECIALIZED Cell visited_advance(VisitedSet *set, Cell cell, uint64_t draw, bool four_way)
{
    Carver *carver = &set->carver;
    unsigned choices = set->unvisited[cell];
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
