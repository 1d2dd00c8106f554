/* A legend in a title or a comment, such as "1 = open, 0 = wall" or "X marks the exit". */
#pragma once

#include "read/sheet/legend/legend.h"

typedef struct {
    Role roles[SYMBOL_COUNT]; /* only of symbols that the sheet has */
    Text note;                /* the first that tells wall from floor */
    Text doubtful;            /* one that seems to, but was not understood */
    bool contradictory;
} Claims;

/* What the reading's notes say about a sheet's symbols. */
void legend_read_notes(const Sheet *sheet, Claims *claims);
