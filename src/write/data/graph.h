/* The graph encoding: enough to draw and walk a maze without knowing its shape. */
#pragma once

#include "base/json.h"
#include "grid/maze.h"

/* Adds `cells`, `links`, `centers`, `walls`, `doorways` and `bounds`; for a mesh, also `gaps`. */
void graph_add(Task *task, cJSON *document, const Maze *maze);

/* Appends a JSON list with the corners of each cell, in the order of `cells`. */
bool graph_write_polygons(const Grid *grid, Buffer *out);

/* Likewise, for each of `links`: where it leaves its first cell, and where it enters the second. */
bool graph_write_portals(const Grid *grid, Buffer *out);
