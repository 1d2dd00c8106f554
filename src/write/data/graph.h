/* The graph encoding: enough to draw and walk a maze without knowing its shape. */
#pragma once

#include "base/json.h"
#include "grid/maze.h"

/* Adds `cells`, `links`, `centers` and `walls`. */
void graph_add(Task *task, cJSON *document, const Grid *grid, const Doorway *gaps);
