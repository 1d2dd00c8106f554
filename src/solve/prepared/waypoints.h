/*
 * The tiles of a map where a wall may force a best path to turn, as a graph. Every best path is a
 * chain of hops between them, and a hop is a straight line with at most one branch; see jumps.h.
 */
#pragma once

#include "base/buffer.h"
#include "solve/jumps.h"

typedef uint32_t Waypoint;

typedef struct {
    Waypoint to;
    unsigned straight : 13, diagonal : 13; /* its moves */
    unsigned first : 3, last : 3;          /* their directions */
} Hop;

typedef struct {
    Jumps jumps;
    uint32_t count;
    Cell *cells;
    uint32_t *first_hops; /* where each waypoint's begin in `hops`; one more marks the end */
    Hop *hops;

    /* For each tile. */
    uint8_t *is_waypoint;
    Waypoint *numbers;
    uint16_t (*sights)[4]; /* in each straight direction: the steps to a waypoint, or 0 */
} Waypoints;

/* The maze must suit jumps. */
bool waypoints_create(Task *task, const Maze *maze, Waypoints *waypoints);

/* Appends the hops from any floor tile. From a waypoint, the one to itself is not among them. */
void waypoints_scan(const Waypoints *waypoints, Cell from, Buffer *hops);

static inline double waypoints_length(const Waypoints *waypoints, Hop hop)
{
    return hop.straight + hop.diagonal * waypoints->jumps.lengths[SOUTHEAST];
}
