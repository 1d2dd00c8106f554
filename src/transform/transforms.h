/*
 * What a recipe asks for besides carving, and what the passes that do it are given. A pass changes
 * a carved maze in place; generate/recipe.c runs them.
 */
#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

/* Where a start or a goal is asked to be. */
typedef enum { PLACE_DEFAULT, PLACE_POINT, PLACE_CENTER, PLACE_RANDOM, PLACE_FARTHEST } PlaceKind;

typedef struct {
    PlaceKind kind;
    Point point; /* with PLACE_POINT */
} Place;

/* All zero leaves a perfect maze, with its ends in the default places. */
typedef struct {
    unsigned weave, braid; /* percent */
    uint32_t room;         /* cells across; 0 for none */
    uint32_t corridor;     /* a dungeon's, in tiles across; 0 is the same as 1 */
    unsigned locks;
    bool unicursal;
    bool misleads;       /* the maze is made a puzzle, */
    unsigned difficulty; /* to this degree, */
    bool reveals;        /* and its solution fills the recipe's mask */
    Place start, goal;
} Transforms;

/* The cells of an inner room, which are masked out while the rest is carved. */
typedef struct {
    Cell *cells;    /* in reading order */
    uint8_t *exits; /* that each had before */
    uint32_t count;
} InnerRoom;

/* What a pass is given. A pass returns false only if the task has failed. */
typedef struct {
    Task *task;
    const Transforms *transforms;
    uint64_t seed; /* of these walls; each pass draws from a stream of its own */
    Trace *trace;
    Maze *maze;
    Layout layout; /* of the finished maze */
    InnerRoom room;
} TransformContext;

/* Locks may have to close it again. */
static inline void note_loop(const TransformContext *context, MazeLoop loop)
{
    context->maze->loops.task = context->task;
    if (context->transforms->locks)
        buffer_append(&context->maze->loops, &loop, sizeof loop);
}
