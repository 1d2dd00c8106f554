/* Whether a text is JSON. */
#pragma once

#include "read/reading.h"

typedef struct {
    const char *where;
    const char *problem; /* NULL if the text is valid */
} JsonFault;

/*
 * The length of a run of one- and two-digit numbers, each with its comma, at the beginning of the
 * text. That is most of a grid. The run may be cut short, or not be found at all if it is brief.
 */
size_t json_small_numbers(Text text);

JsonFault json_check(Text text);
bool json_require_valid(Reading *reading, Text text);
