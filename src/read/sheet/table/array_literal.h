/* An array in the source code of C, Python, JavaScript and their kin, or as NumPy prints one. */
#pragma once

#include "read/sheet/sheet.h"

/* The bracket that opens the array, or NULL if the body has none. */
const char *array_literal_find(Text body);

bool array_literal_read(Sheet *sheet, const char *opening);
