/* Cuts a region into triangles that use every corner of its edges, and no other point. */
#pragma once

#include "write/solid/edges.h"

/* The edges are as edges_merge leaves them. The sink gets rings of three corners, anticlockwise.
 * False if the task has failed, or the edges bound no region. */
bool triangulate(const Buffer *edges, Region region, RingSink *sink);
