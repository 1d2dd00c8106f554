/*
 * The rules of jump point search, as tables.
 *
 * Over tiles of equal cost there are many equally cheap paths, and a search need follow only one
 * kind: those that make their diagonal moves as early as they can (under four moves, their vertical
 * ones). Such a path goes straight on, or takes a *branch*: from a diagonal into one of its two
 * parts, or from vertical to horizontal. It makes any other turn only where it is *forced*, because
 * a wall kept it from turning earlier.
 */
#pragma once

#include "grid/maze.h"

typedef struct {
    const uint8_t *open; /* each tile's legal moves */
    uint8_t *around;     /* the same as if diagonals were allowed, which shows the walls about it */

    /* By direction. Those of one byte are sets of directions. */
    Strides offsets;
    double lengths[MAX_DIRECTIONS];
    uint8_t branches[MAX_DIRECTIONS];
    uint8_t ahead[MAX_DIRECTIONS]; /* any sharper turn is a detour, unless it is forced */
    uint8_t forced[MAX_DIRECTIONS][UINT8_MAX + 1]; /* also by the tile's `around` */
} Jumps;

/* Whether the maze is one of tiles that all cost the same. */
bool jumps_suit(const Maze *maze);

bool jumps_create(Task *task, const Maze *maze, Jumps *jumps);
void jumps_free(Task *task, const Jumps *jumps);

/* The direction of one step by `x` and `y`, each -1, 0 or 1 and not both 0. */
static inline unsigned jumps_direction(int x, int y)
{
    static const uint8_t directions[3][3] = {
        {NORTHWEST, NORTH, NORTHEAST}, {WEST, 0, EAST}, {SOUTHWEST, SOUTH, SOUTHEAST}};
    return directions[y + 1][x + 1];
}

static inline unsigned jumps_back(unsigned direction)
{
    return direction ^ 3;
}
