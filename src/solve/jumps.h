/*
 * The rules of jump point search. Among equally cheap paths over even tiles there is always one
 * that makes its diagonal moves first; under four moves, its vertical ones. Such a path goes
 * straight on or takes a branch, and makes any other turn only where a wall forces it to.
 */
#pragma once

#include "grid/maze.h"

typedef struct {
    const uint8_t *open;
    uint8_t *around; /* each tile's moves with diagonals, legal or not: the shape of its walls */
    Strides offsets;
    double lengths[MAX_DIRECTIONS];
    uint8_t branches[MAX_DIRECTIONS];
    uint8_t ahead[MAX_DIRECTIONS]; /* any sharper turn is a detour, unless it is forced */
    uint8_t forced[MAX_DIRECTIONS][UINT8_MAX + 1]; /* by the way that one came, and `around` */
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
