/* Finding the next maze of a batch that its filter keeps. */
#pragma once

#include "analyze/seen.h"
#include "engine/batch/batch_plan.h"

typedef struct {
    const BatchPlan *plan;
    const Run *run;
    Seen *seen;
    Stopwatch *stopwatch;
    uint64_t next; /* among all the batch's mazes */
    Draws draws;
    bool ran_out;
} BatchSearch;

/* Makes the maze that the draws have come to, whether or not the filter would keep it. */
bool batch_search_make(const BatchSearch *search, Task *task, const Assignment *assignment,
                       Report *report);

/* Passes over what the filter refuses. Leaves `part` begun, with the maze or with an error. */
bool batch_search_find(BatchSearch *search, const Task *whole, const Assignment *assignment,
                       Task *part, Report *report);
