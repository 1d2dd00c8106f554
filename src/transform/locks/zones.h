/*
 * Doors part a maze into zones, which are numbered along the way: 0 about the start, 1 for the
 * first door, 2 for what lies behind it, and so on. A move may join only equal or successive zones.
 */
#pragma once

#include "grid/trace.h"
#include "transform/locks/spaced_doors.h"

typedef uint8_t Zone;

#define NO_ZONE UINT8_MAX

/*
 * A zone for each cell that the way reaches, with a wall wherever two would touch. On tiles, the
 * caller connects the grid again. NULL on failure.
 */
Zone *zones_divide(Task *task, Maze *maze, const Way *way, DoorStops doors, Trace *trace);
