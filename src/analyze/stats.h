/* The numbers that `stats=true` reports of a maze. docs/algorithms.md defines them. */
#pragma once

#include "analyze/effort.h"
#include "analyze/traps.h"

typedef struct {
    uint64_t cells, passages, dead_ends, junctions, loops;
    uint64_t decisions; /* cells along the shortest path with more than one way on */
    uint64_t effort;    /* NO_EFFORT if there is no path */
    bool has_traps;     /* false unless the maze is perfect and has a path */
    Traps traps;
    uint64_t fingerprint;
} Stats;

bool stats_measure(Task *task, const Maze *maze, Path shortest, Stats *stats);

/* A hash of the walls alone. A square maze has the same one as its tiles. */
bool stats_fingerprint(Task *task, const Grid *grid, uint64_t *fingerprint);
