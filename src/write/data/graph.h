/* The graph encoding: enough to draw and walk a maze without knowing its shape. */
#pragma once

#include "base/json.h"
#include "grid/maze.h"

/* Adds `cells`, `links`, `centers` and `walls`. `gaps` open the outer wall, and may be NULL. */
void graph_add(Task *task, cJSON *document, const Grid *grid, const Doorway *gaps);
