/* A grid and its endpoints. All that a maze points to belongs to the task that made it. */
#pragma once

#include "base/buffer.h"
#include "grid/grid.h"

/* A side of a cell where the outer wall is left open. */
typedef struct {
    Cell cell; /* NO_CELL if there is none */
    unsigned direction;
} Doorway;

enum { MAX_VIA = 256 };
enum { MAX_DOORWAYS = 4, MAX_KEYS = 12, MAX_CORRIDOR = 16, MAX_LOCKS = MAX_KEYS * MAX_CORRIDOR };

/* The door cannot be entered before the key has been reached. Several doors may share a key. */
typedef struct {
    Cell door, key;
    unsigned number; /* of the key, from 0 */
} Lock;

/* A room of a dungeon, in tiles. */
typedef struct {
    int32_t x, y, width, height;
} DungeonRoom;

/* A way round that `braid` added: a passage from a cell or, with a length, a straight corridor. */
typedef struct {
    Cell first;
    unsigned direction;
    int32_t length;
    bool is_out; /* for the time being */
} MazeLoop;

/* A piece of the endless maze. Its gates are not in the grid, whose passages never lead out. */
typedef struct {
    int64_t x, y;
    Doorway gates[MAX_DOORWAYS];
} Chunk;

/* What it costs to enter each cell. A wall's entry is the least of the others. */
typedef struct {
    double *costs;
    double least, most;
    Text spelling; /* the posted text, if that was a JSON matrix, to be given back as it was */
} Terrain;

typedef struct {
    Grid grid;
    Cell start;
    Cell *goals; /* at least one; reaching any of them solves the maze */
    uint32_t goal_count;

    /* Each of these may be NULL. */
    Lock *locks;
    DungeonRoom *rooms;
    Cell *doors; /* of the rooms; each is `door_width` tiles of the list, as a corridor is wide */
    Cell *via;   /* to be passed in order, on the way to a goal */
    uint32_t lock_count, room_count, door_count, door_width, via_count;
    Buffer loops; /* MazeLoop records; kept only until locks are placed */
    Chunk *chunk;
    const Terrain *terrain;
    uint8_t *water;        /* 1 for each wall tile that is floor for one who starts on it */
    uint8_t *clear;        /* once clearance_apply has run: 1 for each tile that may be entered */
    uint8_t *in_room;      /* with an inner room that was made here: 1 for each of its cells */
    const uint8_t *figure; /* where `reveals` was asked for: 1 for each cell of the mask */

    bool reveals;  /* its solution draws a figure, so a picture shades the path's cells */
    double radius; /* on tiles: no wall may come this near to a path */
} Maze;

typedef struct {
    Cell *cells;     /* both ends included */
    uint32_t length; /* 0 for no path */
} Path;

/* The ways in which a maze document holds its grid. */
typedef enum { ENCODING_PASSAGES, ENCODING_TILES, ENCODING_GRAPH, ENCODING_UNSTATED } Encoding;

/* The last is NULL. */
extern const char *const encoding_names[ENCODING_UNSTATED + 1];

/* Whether a maze of cells can be written so. */
static inline bool encoding_suits(Encoding encoding, Layout layout)
{
    if (encoding == ENCODING_PASSAGES)
        return !layout_can(layout, GRID_HAS_MESH);
    return encoding != ENCODING_TILES || layout_can(layout, GRID_SHOWS_AS_TILES);
}

void path_reverse(Path path);

/* The direction of the path's step to its cell number `index`, which is at least 1. */
unsigned path_direction(const Grid *grid, Path path, uint32_t index);

/* Replaces the goals with this one. */
bool maze_set_goal(Task *task, Maze *maze, Cell goal);
bool maze_is_goal(const Maze *maze, Cell cell);

static inline bool maze_may_enter(const Maze *maze, Cell cell)
{
    return (maze->clear ? maze->clear : maze->grid.inside)[cell];
}

/* How many of `via` have been passed on reaching a cell, if `passed` were before. */
static inline uint32_t maze_via_passed(const Maze *maze, uint32_t passed, Cell cell)
{
    while (passed < maze->via_count && maze->via[passed] == cell)
        passed++;
    return passed;
}

/* The keys that lie in a cell, and those that it takes to enter it, with a bit for each. */
unsigned maze_keys_at(const Maze *maze, Cell cell);
unsigned maze_keys_for(const Maze *maze, Cell cell);

/* The capital that stands for a door; its key has the small letter. */
static inline char lock_letter(unsigned number)
{
    /* E and G would be taken for an exit or a goal. */
    return "ABCDFHIJKLMN"[number];
}
