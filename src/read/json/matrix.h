/* A grid as rows of tiles, or of the passages of a plain maze. */
#pragma once

#include "grid/maze.h"
#include "read/sheet/sheet.h"

/* Whether json_read_matrix can read the passages of such a grid. */
bool json_sheet_holds(Layout layout);

/* A list of rows, each a list of values or a string; or one string of several lines. */
bool json_read_matrix(Reading *reading, Text matrix, const Shape *shape, Encoding encoding);

/* Makes the grid from a sheet that has been ended. */
bool json_read_sheet(Sheet *sheet, Encoding encoding);
