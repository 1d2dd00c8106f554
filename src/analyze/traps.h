/*
 * How much a perfect maze misleads a model of a person, who sees a short dead end at a glance.
 *
 * A trap is a wrong turning off the solution that goes on too far for that. Four walkers go along
 * the solution: from either end, one who prefers the way nearest the other end, and one who prefers
 * the straightest. In a trap a walker goes in and out of each cell from which its end is not in
 * sight.
 */
#pragma once

#include "grid/maze.h"

/* The cells on the longest way into the shortest trap. */
enum { TRAP_DEPTH = 6 };

/* A chance is counted in parts, of which this many are a certainty. */
enum { CHANCE_PARTS = 20 };

typedef struct {
    uint64_t traps;
    /*
     * The expected traps taken and steps lost, each for the walker who does best. In those parts.
     */
    uint64_t mistakes, wasted;
} Traps;

/* That a walker tries a trap before the right way, given how far each is from what it prefers. */
static inline int32_t trap_chance(int64_t wrong, int64_t right)
{
    return wrong < right ? 17 : wrong > right ? 3 : 10;
}

/* The maze must be perfect, and the solution must have a cell. */
bool traps_measure(Task *task, const Grid *grid, Path solution, Traps *traps);
