/* Many questions of one maze: a JSON list of starts and goals, or a Moving AI scenario. */
#pragma once

#include "read/json/scan.h"

typedef struct {
    Reading reading;
    Text maze; /* a JSON value for read_nested_maze; empty if the body has none */
    size_t count;

    JsonCursor cursor; /* in a list; NULL in a scenario */
    Text lines;
    size_t line;
} Queries;

/* Whether the body has queries. If not, it is left to be read as a maze. The task may fail. */
bool queries_in_body(Task *task, Text body, const ReadOptions *options, Queries *queries);

/* From a file of their own. */
bool queries_in_file(Task *task, Text file, const ReadOptions *options, Queries *queries);

/* Fails if they are a scenario, none of whose lines is for a map of this size. */
bool queries_check_map(const Queries *queries, Task *task, const Grid *grid);

/* Takes the next of `count`. If it is malformed, that fails only `task`. */
bool queries_next(Queries *queries, Task *task, const Grid *grid, Point *start, Point *goal);
