/*
 * The way that corridors run at each place: along the rim near it, and in random swirls elsewhere.
 */
#pragma once

#include "grid/organic/rim.h"

typedef struct {
    int32_t width, height;
    FixedVector *crosses; /* one for each square unit; see flow.c */
} Flow;

bool flow_create(Task *task, const Raster *raster, const Rim *rim, Random random, Flow *flow);

/* A unit long. The three other ways at right angles to it are just as good. */
FixedVector flow_at(const Flow *flow, FixedVector place);
