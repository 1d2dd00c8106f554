/* The ways in which JSON holds a grid. */
#pragma once

#include "read/json/scan.h"

typedef enum { ENCODING_PASSAGES, ENCODING_TILES, ENCODING_GRAPH, ENCODING_UNSTATED } Encoding;

/* A list of rows, each a list of values or a string. */
bool json_read_matrix(Reading *reading, Text matrix, const Shape *shape, Encoding encoding);

/* Opens the reading's new grid as `cells` and `links` say. */
bool json_read_graph(Reading *reading, Text cells, Text links);
