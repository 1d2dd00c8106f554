/* The body of a request to judge a path. */
#pragma once

#include "read/formats/route_reader.h"
#include "read/reading.h"

typedef struct {
    Reading reading;
    Text maze;  /* empty if parameters have to name it */
    Text query; /* those that a line of a batch gives; may be empty */
    Text path, route;
} Proposal;

bool proposal_open(Task *task, Text body, const ReadOptions *options, Proposal *proposal);

/* In a line of a batch, a path or a route that cannot be read is no error: the walk says so. */
bool proposal_read_walk(Proposal *proposal, const Maze *maze, Walk *walk);
