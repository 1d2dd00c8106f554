/*
 * Tries one maze for a batch. The batch's seed gives an endless series of seeds, its "draws".
 * Without a filter maze N has draw N, and each maze that a filter refuses moves all later ones on
 * by one.
 */
#pragma once

#include "analyze/fingerprint_set.h"
#include "engine/batch/batch_plan.h"

typedef struct {
    const BatchPlan *plan;
    const Run *run;
    const FingerprintSet *seen;
    Stopwatch *stopwatch;
    uint64_t next; /* among all the batch's mazes */
    Draws draws;
} BatchSearch;

/* Makes the maze that the draws have come to, whether or not the filter would keep it. */
bool batch_search_make_next(const BatchSearch *search, Task *task, const MazeSettings *settings,
                            Report *report);

/*
 * The same, but false with the task still sound if the filter refuses it. Sets the fingerprint if
 * the plan has `unique`.
 */
bool batch_search_try_next(const BatchSearch *search, Task *task, const MazeSettings *settings,
                           Report *report, uint64_t *fingerprint);
