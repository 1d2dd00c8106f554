/*
 * Finds the next maze of a batch that its filter keeps. The batch's seed gives an endless series of
 * seeds, its "draws". Without a filter maze N has draw N, and each maze that a filter refuses moves
 * all later ones on by one.
 */
#pragma once

#include "analyze/fingerprint_set.h"
#include "engine/batch/batch_plan.h"

typedef struct {
    const BatchPlan *plan;
    const Run *run;
    FingerprintSet *seen;
    Stopwatch *stopwatch;
    uint64_t next; /* among all the batch's mazes */
    Draws draws;
    bool gave_up;
} BatchSearch;

/* Makes the maze that the draws have come to, whether or not the filter would keep it. */
bool batch_search_make_next(const BatchSearch *search, Task *task, const MazeSettings *settings,
                            Report *report);

/* Passes over what the filter refuses. Leaves `part` begun, with the maze or with an error. */
bool batch_search_find(BatchSearch *search, const Task *whole, const MazeSettings *settings,
                       Task *part, Report *report);
