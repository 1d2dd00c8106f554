/* How thick a drawing's walls and floor are, and where their edges lie. */
#pragma once

#include "read/picture/ink.h"

/* What the runs of wall and floor along the rows, or the columns, of a frame show. */
typedef struct {
    uint32_t length;
    uint32_t wall, floor; /* the shortest common run; floor is 0 if none lies between walls */
    uint32_t first_wall, last_wall; /* the thickness of the outer wall at each end */
    uint32_t *edges;      /* for each position, the changes between wall and floor there */
    uint32_t *thin_walls; /* for each half pixel, the thin inner walls centred there */
    bool has_thin_walls;
    bool is_fine; /* much of the floor is three pixels wide at most */
} Runs;

/* Fills in runs[0] from the rows, and runs[1] from the columns. */
bool runs_measure(Task *task, const WallInk *ink, Frame frame, Runs runs[2]);
