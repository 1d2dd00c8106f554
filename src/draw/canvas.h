/* A square maze with its path and marks as one byte a tile, for text, exact PNG and tile maps. */
#pragma once

#include "grid/maze.h"

/* TILE_WALL and TILE_FLOOR have the values that tiles_row writes. */
typedef enum {
    TILE_WALL,
    TILE_FLOOR,
    TILE_VOID,
    TILE_PATH,
    TILE_START,
    TILE_GOAL,
    TILE_KINDS
} Tile;

/* A door's tile is TILE_DOOR plus the number of its key, and a key's likewise. */
enum {
    TILE_DOOR = TILE_KINDS,
    TILE_KEY = TILE_DOOR + MAX_KEYS,
    TILE_LOCKS_END = TILE_KEY + MAX_KEYS
};

typedef struct {
    uint32_t width, height;
    uint8_t *tiles;
} Canvas;

/* TILE_VOID is what lies beyond the outer wall of a masked maze. */
bool canvas_create(Task *task, const Maze *maze, Path path, Canvas *canvas);

/* Opens the outer wall where the start and the goal touch it. */
void canvas_open_doorways(Canvas *canvas, const Maze *maze);

void canvas_add_locks(Canvas *canvas, const Maze *maze);

/* The letter of a tile that is a door or a key. */
static inline char canvas_letter(unsigned tile)
{
    return (char)(tile < TILE_KEY ? lock_letter(tile - TILE_DOOR)
                                  : lock_letter(tile - TILE_KEY) - 'A' + 'a');
}

/* Leaves the path, or else floor, where the start and the goals were. */
void canvas_clear_marks(Canvas *canvas, const Maze *maze, Path path);

/* Clears the posts that no wall touches, as in an open room. */
void canvas_clear_lone_posts(Canvas *canvas);

static inline uint8_t *canvas_at(const Canvas *canvas, Point point)
{
    return canvas->tiles + (size_t)point.y * canvas->width + (size_t)point.x;
}

/* TILE_VOID beyond the edges. */
static inline Tile canvas_get(const Canvas *canvas, int32_t x, int32_t y)
{
    bool within = (uint32_t)x < canvas->width && (uint32_t)y < canvas->height;
    return within ? (Tile)*canvas_at(canvas, (Point){x, y}) : TILE_VOID;
}
