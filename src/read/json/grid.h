/* The ways in which JSON holds a grid. */
#pragma once

#include "grid/encoding.h"
#include "read/json/kinds.h"

/* Whether json_read_matrix can read the passages of such a grid. */
bool json_sheet_holds(Layout layout);

/* A list of rows, each a list of values or a string; or one string of several lines. */
bool json_read_matrix(Reading *reading, Text matrix, const Shape *shape, Encoding encoding);

/* Opens the reading's new grid as `cells` and `links` say. */
bool json_read_graph(Reading *reading, Text cells, Text links, const KindMembers *kinds);
