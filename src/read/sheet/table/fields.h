/* One line of a table, as fields. */
#pragma once

#include "base/text.h"

/* Beside ',', ';', '\t' and '|': runs of blanks, and no separator at all. */
enum { SEPARATOR_BLANKS = ' ', SEPARATOR_NONE = 0 };

typedef struct {
    Text rest;
    char separator;
    bool ended;
} Fields;

static inline Fields fields_of(Text row, char separator)
{
    if (separator == SEPARATOR_BLANKS || separator == SEPARATOR_NONE || separator == '|')
        row = text_trim(row);
    return (Fields){row, separator, row.size == 0};
}

/* Gives the next field without its blanks and quotes. */
bool fields_next(Fields *fields, Text *field);

/* What kinds of field a line has. */
typedef struct {
    size_t count;  /* up to the last that is not empty */
    size_t blanks; /* empty ones before the first that is not */
    size_t filled; /* those that are not empty */
    /* Of those: what could be a tile; numbers and booleans; words such as wall; other words. */
    size_t values, numbers, names, words;
    double greatest; /* of the numbers */
    Text first;      /* the first that is not empty */
} Tally;

Tally fields_tally(Text row, char separator);

/* Whether it has two letters together. */
bool fields_has_word(Text field);

/* The place of a label in its series: 7 for "7", "row7" or "G". False if it is none of those. */
bool fields_label_number(Text label, uint64_t *number);
