/* What parts the values of a table, if the rows are a table at all. */
#pragma once

#include "read/sheet/rows.h"

typedef struct {
    char separator;
    size_t columns;  /* in most of its rows, up to the last that is filled */
    double greatest; /* of the numbers in a sample of those rows */
} TableForm;

/* The separator that explains most of the body. False if that is less than a picture would. */
bool separator_choose(const Rows *rows, TableForm *form);
