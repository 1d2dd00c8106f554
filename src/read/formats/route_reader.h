/* A route, as people and language models write one. */
#pragma once

#include "base/buffer.h"
#include "grid/maze.h"
#include "read/formats/route_words.h"

typedef struct {
    Buffer points; /* each Point that it visits, from the start */
    Buffer moves;  /* a byte for each that was read; none if it was given as points */

    Text unreadable; /* where it could not be read; its data is NULL if it could */
    /* Its points were in parentheses, and may have had the row first. */
    bool may_be_transposed;
} Walk;

/* Begin with the task in both buffers, and zeros. False only if that fails. */
bool route_read(const Maze *maze, Text route, Walk *walk);

/* Only as letters or as words. False if it cannot be read so. */
bool route_read_strictly(const Maze *maze, Text route, Walk *walk);

/* As route_read, for the path of maze-dataset's tokens, whose points have the row first. */
bool route_read_tokens(const Maze *maze, Text tokens, Walk *walk);

/* As route_read, for at least one word. Among the moves of prose, points are only remarks. */
bool route_read_words(const Maze *maze, const RouteWord *words, size_t count, bool is_prose,
                      Walk *walk);

/* Swaps x and y in each point. */
void route_transpose(Walk *walk);
