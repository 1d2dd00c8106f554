/* Judging a path that somebody proposes. */
#pragma once

#include "grid/maze.h"

typedef enum {
    FAULT_NONE,
    FAULT_WRONG_START,
    FAULT_OUT_OF_BOUNDS,
    FAULT_NOT_ADJACENT,
    FAULT_DIAGONAL, /* with four moves */
    FAULT_CORNER,   /* against the rule for corners */
    FAULT_WALL,
    FAULT_LOCKED,
    FAULT_UNREADABLE,
} Fault;

typedef struct {
    size_t steps;
    Fault fault;
    size_t fault_step;   /* from 1; 0 for a wrong start */
    Point from, to;      /* of the faulty step */
    bool has_levels;     /* so their z matters */
    bool reached_goal;   /* having passed all of `via` */
    uint32_t via_missed; /* how many of them, from the first that it did not pass in turn */
    Text unreadable;     /* with FAULT_UNREADABLE: the words that name no move */
    double cost;         /* of a path without a fault */

    /* verdict_on leaves these to its caller. */
    double progress;   /* see solve/progress.h */
    bool is_of_reply;  /* a model's whole reply, and so it says what was read: */
    const char *route; /* NULL if nothing was */
} Verdict;

/* There is at least one point. */
Verdict verdict_on(const Maze *maze, const Point *points, size_t count);
