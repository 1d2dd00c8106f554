/* A square maze of cells as the tiles that a game would use. */
#pragma once

#include "grid/maze.h"

typedef struct {
    Rule rule;
    uint32_t corridor; /* the tiles across a passage; a wall takes one */
    Doorway doorways[MAX_DOORWAYS];
} Tiling;

Layout tiling_layout(Layout cells, uint32_t corridor);

/* The caller has checked the size. */
bool tiling_apply(Task *task, const Maze *cells, const Tiling *tiling, Maze *tiles);
