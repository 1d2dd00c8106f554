/* An array in the source code of C, Python, JavaScript and their kin, or as NumPy prints one. */
#pragma once

#include "read/sheet/sheet.h"
#include "read/sheet/table/array_search.h"

/* The code round it is kept as notes. */
bool array_literal_read(Sheet *sheet, FoundArray found);
