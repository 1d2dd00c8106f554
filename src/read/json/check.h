/* Checks that a text is strictly JSON, so that scan.h can go through it without checks. */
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
/* The same, but a fault fails the reading, with its line and column. */
bool json_require_valid(Reading *reading, Text text);
