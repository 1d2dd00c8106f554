/* A route, as people and language models write one. */
#pragma once

#include "base/buffer.h"
#include "grid/maze.h"

typedef struct {
    Buffer points; /* each Point that it visits, from the start */

    Text unreadable; /* where it could not be read; its data is NULL if it could */
    size_t moves;    /* before that */
    /* Its points were in parentheses, and may have had the row first. */
    bool may_be_transposed;
} Walk;

/* Begin with the task in `points`, and zeros. False only if that fails. */
bool route_read(const Maze *maze, Text route, Walk *walk);

/* Only as letters or as words. False if it cannot be read so. */
bool route_read_strictly(const Maze *maze, Text route, Walk *walk);
