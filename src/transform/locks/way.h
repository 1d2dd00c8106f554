/* The shortest way from the start to the goal, on which doors stand, and what hangs from it. */
#pragma once

#include "grid/flood.h"
#include "grid/maze.h"

typedef struct {
    Flood from_start, from_goal;
    Cell *cells;
    uint32_t count; /* 0 if there is no way */
    /* For each cell that the start reaches, the index of the way's cell that is nearest to it;
     * for any other, UNREACHED. */
    uint32_t *anchors;
    const Cell *order; /* those cells, nearest to the way first; from_start has their number */
} Way;

bool way_find(Task *task, const Grid *grid, Cell start, Cell goal, Way *way);
void way_free(Way *way);

/* The steps that going by the cell adds to the way. */
static inline uint32_t way_detour(const Way *way, Cell cell)
{
    return way->from_start.distance[cell] + way->from_goal.distance[cell] - (way->count - 1);
}

/* There and back by one step. */
#define LEAST_DETOUR 2

/* Neither a door nor a key can lie there, since two passages do. */
static inline bool is_crossing(const Grid *grid, Cell cell)
{
    return grid->crossings && grid->crossings[cell];
}

/* A body that just fits a dungeon's corridors must be able to stand there. */
bool may_hold_key(const Maze *maze, Cell cell);

static inline bool is_in_room(const Maze *maze, Cell cell)
{
    return maze->in_room && maze->in_room[cell];
}
