/* A matrix as R prints it: [1,] before each row, and a wide one in several blocks of columns. */
#pragma once

#include "read/sheet/sheet.h"

bool r_matrix_is_printed(Text body);
bool r_matrix_read(Sheet *sheet);
