/* From the bytes that someone posts to a maze with its endpoints. */
#pragma once

#include "grid/provenance.h"
#include "read/reading.h"

struct Reader {
    const char *name;
    /* Asked in the order of `readers`; the first to say yes reads the body. */
    bool (*recognizes)(Reading *reading);
    bool (*read)(Reading *reading);
    const char *summary;
};

/* What an occupancy map's unknown parts may be taken for; the first is the default. */
extern const char *const unknown_names[];

/* Ends with a row that has no name. */
extern const Reader readers[];

/*
 * The maze belongs to the task, and its endpoints are on cells or floor. For a picture without a
 * grid the maze is all zeros, and the provenance's picture holds the route.
 */
bool read_maze(Task *task, Text body, const ReadOptions *options, Maze *maze,
               Provenance *provenance);

/* The same for a value within the reading's JSON: a document, a matrix, or any text as a string. */
bool read_nested_maze(Reading *reading, Text value, Maze *maze, Provenance *provenance);
