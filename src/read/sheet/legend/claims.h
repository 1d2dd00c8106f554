/* A legend in a title or a comment, such as "1 = open, 0 = wall" or "X marks the exit". */
#pragma once

#include "read/sheet/sheet.h"
#include "read/sheet/words.h"

typedef struct {
    Role roles[SYMBOL_COUNT];    /* only of symbols that the sheet has */
    bool is_thing[SYMBOL_COUNT]; /* it is said to be a trap or the like, and so is no marker */
    Text note;                   /* the first that tells wall from floor */
    bool is_firm;                /* it is plainly a legend, and not a title such as "Open 1" */
    bool casts_doubt;            /* one explains 0 or 1, but is not understood or is contradicted */
} Claims;

/* What the reading's notes say about a sheet's symbols. */
void claims_read(const Sheet *sheet, Claims *claims);
