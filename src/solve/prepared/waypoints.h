/*
 * Reduces tiles of equal cost to a network of those where a wall may force a best path to turn.
 * Every best path is a chain of hops between these waypoints, and a hop is a straight line with at
 * most one branch; see jumps.h. As a link, its `way` is the direction of its first move.
 */
#pragma once

#include "base/buffer.h"
#include "solve/jumps.h"
#include "solve/prepared/network.h"

typedef struct {
    Jumps jumps;

    /* For each tile. */
    uint8_t *is_waypoint;
    Node *nodes;
    uint16_t (*sights)[4]; /* in each straight direction: the steps to a waypoint, or 0 */
} Waypoints;

/* The maze must suit jumps. */
bool waypoints_create(Task *task, const Maze *maze, Waypoints *waypoints, Network *network);

/* Appends the hops from any floor tile. From a waypoint, the one to itself is not among them. */
void waypoints_scan(const Waypoints *waypoints, Cell from, Buffer *hops);
