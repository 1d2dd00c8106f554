/* A grid and its endpoints. All that a maze points to belongs to the task that made it. */
#pragma once

#include "grid/grid.h"

/* A side of a cell where the outer wall is left open. */
typedef struct {
    Cell cell; /* NO_CELL if there is none */
    unsigned direction;
} Doorway;

enum { MAX_DOORWAYS = 4, MAX_KEYS = 12, MAX_CORRIDOR = 16, MAX_LOCKS = MAX_KEYS * MAX_CORRIDOR };

/* The door cannot be entered before the key has been reached. Several doors may share a key. */
typedef struct {
    Cell door, key;
    unsigned number; /* of the key, from 0 */
} Lock;

/* A room of a dungeon, in tiles. */
typedef struct {
    int32_t x, y, width, height;
} Chamber;

/* A piece of the endless maze. Its gates are not in the grid, whose passages never lead out of it.
 */
typedef struct {
    int64_t x, y;
    Doorway gates[MAX_DOORWAYS];
} Chunk;

typedef struct {
    Grid grid;
    Cell start;
    Cell *goals; /* at least one; reaching any of them solves the maze */
    uint32_t goal_count;

    /* Each of these may be NULL. */
    Lock *locks;
    Chamber *rooms;
    Cell *doors; /* of the rooms */
    uint32_t lock_count, room_count, door_count;
    const Chunk *chunk;
} Maze;

typedef struct {
    Cell *cells;     /* both ends included */
    uint32_t length; /* 0 for no path */
} Path;

void path_reverse(Path path);

/* Replaces the goals with this one. */
bool maze_set_goal(Task *task, Maze *maze, Cell goal);
bool maze_is_goal(const Maze *maze, Cell cell);

/* The keys that lie in a cell, and those that it takes to enter it, with a bit for each. */
unsigned maze_keys_at(const Maze *maze, Cell cell);
unsigned maze_keys_for(const Maze *maze, Cell cell);

/* The capital that stands for a door; its key has the small letter. */
static inline char lock_letter(unsigned number)
{
    /* E and G would be taken for an exit or a goal. */
    return "ABCDFHIJKLMN"[number];
}
