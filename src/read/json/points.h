/* Points, in JSON that json_check has passed. */
#pragma once

#include "read/reading.h"

/* [x, y], {"x": …, "y": …} or {"row": …, "col": …}. The numbers may be in quotes. */
bool json_is_point(Text value, Point *point);
bool json_to_point(Reading *reading, Text value, const char *name, Point *point);

/* Appends a Point for each element of an array. */
bool json_to_points(Reading *reading, Text value, const char *name, Buffer *points);
