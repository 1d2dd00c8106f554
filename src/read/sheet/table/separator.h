/* What parts the values of a table, if the rows are a table at all. */
#pragma once

#include "read/reading.h"

/*
 * Whether a line could be a row of values. If only blanks, bars or nothing part them, most must be
 * digits.
 */
bool separator_suits(Text row, char separator);

/* The separator that suits most of a sample of the lines, if one suits half of them. */
bool separator_choose(const Reading *reading, char *separator);

/*
 * Whether rows that suit the separator are a picture after all. Digits appear in those too: as the
 * walls or the floor alone, or as numbers within cells.
 */
bool separator_misleads(const Reading *reading, char separator);
