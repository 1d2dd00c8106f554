/* What one field of a table stands for. */
#pragma once

#include "base/common.h"
#include "base/text.h"

/* A boolean, or a number in any spelling: 1, 1.0, 1., 1,0 (a decimal comma) or 1.000e+00. */
bool value_parse(Text field, double *value);

/* The character that a word such as inf, wall or start stands for as a tile; else 0. */
uint32_t value_glyph_of_word(Text word);

enum { MOST_LISTED = 64 };

/* The entries of a list such as 100,-1. Returns how many; 0 unless all are numbers. */
size_t values_list(Text list, double numbers[MOST_LISTED]);
bool values_include(const double *numbers, size_t count, double value);
