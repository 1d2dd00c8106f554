/*
 * The pictures and fonts that a plan holds as data: URLs. Each is decoded once, however often used.
 */
#pragma once

#include "draw/art.h"
#include "engine/params/given_params.h"

/* Begin with the task in `loaded`, which must outlast the batch. */
typedef struct {
    const Limits *limits;
    Buffer loaded;
    size_t font_count;
} PlanFiles;

/* With `in_grey`, as for ink=black, its colours become greys. */
bool plan_files_picture(PlanFiles *files, const char *member, Text url, bool in_grey,
                        const PlacedImage **picture);

/* Gives each value that is a data: URL its `picture`, or its font's bytes as its `text`. */
bool plan_files_attach(PlanFiles *files, Params *params);
