/* What can be said of a sheet before any reading of it. */
#pragma once

#include "read/ends/noted_points.h"
#include "read/sheet/legend/claims.h"

typedef struct {
    Sheet *sheet;
    Claims claims;
    NotedPoints noted;
    bool is_numeric; /* it is a table of numbers, rather than a picture */
    uint32_t on_border[SYMBOL_COUNT], border_length;
} Evidence;

void evidence_gather(Sheet *sheet, Evidence *evidence);
