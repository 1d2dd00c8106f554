/* What is done to a maze once it has been carved. */
#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

typedef enum { PLACE_DEFAULT, PLACE_POINT, PLACE_CENTER, PLACE_RANDOM, PLACE_FARTHEST } PlaceKind;

typedef struct {
    PlaceKind kind;
    Point point; /* with PLACE_POINT */
} Place;

/* All zero leaves a perfect maze between its usual ends. */
typedef struct {
    unsigned braid; /* percent */
    Place start, goal;
} Finish;

/* What a pass is given. It changes the maze in place, and returns false only if the task fails. */
typedef struct {
    Task *task;
    const Finish *finish;
    uint64_t seed; /* of these walls; each pass draws from a stream of its own */
    Trace *trace;
    Maze *maze;
} Finishing;
