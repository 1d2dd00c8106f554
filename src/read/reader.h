/* From the bytes that someone posts to a maze with its endpoints. */
#pragma once

#include "grid/mask.h"
#include "write/writer.h"

typedef struct Reading Reading;

typedef struct {
    const char *name;
    /* Asked in the table's order; the first to say yes reads the body. */
    bool (*recognizes)(Reading *reading);
    bool (*read)(Reading *reading);
    const char *summary;
} Reader;

/* Ends with a row that has no name. */
extern const Reader readers[];

/* What the query says about the body. It overrules the body. */
typedef struct {
    const Reader *reader; /* NULL to detect it */
    Text wall;            /* empty to detect it */
    bool has_start, has_goal;
    Point start, goal;
    RuleChoice rule;
    uint32_t max_cells;
    uint64_t max_pixels;
} ReadOptions;

bool read_maze(Task *task, Text body, const ReadOptions *options, Maze *maze,
               Provenance *provenance);

bool read_mask(Task *task, Text body, const ReadOptions *options, Mask *mask);
