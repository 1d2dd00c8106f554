/* The body of a request to judge a path. */
#pragma once

#include "read/reading.h"

typedef struct {
    Reading reading;
    Text maze; /* empty if the query has to name it */
    Text path, route;
} Proposal;

bool proposal_open(Task *task, Text body, const ReadOptions *options, Proposal *proposal);

/* Appends a Point for each place that the path or the route visits: at least one. */
bool proposal_read_points(Proposal *proposal, const Maze *maze, Buffer *points);
