/*
 * Reads the cells of a graph whose shape follows no rule, from the lines that are drawn round them.
 */
#pragma once

#include "read/reading.h"

/* The members of the document; each is empty if it is absent. */
typedef struct {
    Text cells, centers, walls, gaps, bounds;
} MeshMembers;

/* Creates the reading's grid, with every wall standing. */
bool json_read_mesh(Reading *reading, const Shape *shape, const MeshMembers *members);
