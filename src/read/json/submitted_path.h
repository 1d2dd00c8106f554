/* The body of a request to judge a path. */
#pragma once

#include "read/formats/route_reader.h"
#include "read/reading.h"

typedef struct {
    Reading reading;
    Text maze;               /* empty if parameters have to name it */
    Text query;              /* the parameters that name it, from a line of a batch; may be empty */
    Text path, route, reply; /* just one is not empty */
} SubmittedPath;

/* Finds the members. The path itself can be read only once the maze is known. */
bool submitted_path_open(Task *task, Text body, const ReadOptions *options,
                         SubmittedPath *submitted);

/* In a line of a batch, a path or a route that cannot be read is no error: the walk says so. */
bool submitted_path_read_walk(SubmittedPath *submitted, const Maze *maze, Walk *walk);
