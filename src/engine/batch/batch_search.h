/* Finding the next maze of a batch that its filter keeps. */
#pragma once

#include "analyze/seen.h"
#include "engine/batch/batch_plan.h"

typedef struct {
    const Schedule *schedule;
    const Run *run;
    Seen *seen;
    Stopwatch *stopwatch;
    uint64_t next; /* among all the batch's mazes */
    Draws draws;
    bool ran_out;
} Seeker;

/* Makes the maze that the draws have come to, whether or not the filter would keep it. */
bool seeker_make(const Seeker *seeker, Task *task, const Assignment *assignment, Report *report);

/* Passes over what the filter refuses. Leaves `part` begun, with the maze or with an error. */
bool seeker_find(Seeker *seeker, const Task *whole, const Assignment *assignment, Task *part,
                 Report *report);
