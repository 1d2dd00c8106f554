/* Reads a table of costs or occupancies. */
#pragma once

#include "read/sheet/sheet.h"

/* Fills the sheet from rows of numbers or of digits. */
bool number_table_read(Sheet *sheet);
