/* A Tiled map on its way to being a maze: its layers decoded, and what has been made of them. */
#pragma once

#include "read/formats/tiled/layer_data.h"
#include "read/formats/tiled/meanings.h"
#include "read/formats/tiled/projection.h"

/* Which of a layer's tiles or objects are wall. */
typedef enum {
    WALLS_NONE,
    WALLS_COLLIDING, /* those that say so themselves */
    WALLS_ALL,       /* but for those that deny it, and markers */
    WALLS_LISTED,    /* tiles whose ids are in the parameter `wall` */
} LayerWalls;

typedef struct {
    const TiledNode *node;
    Buffer blocks;      /* TileBlock records; none in an object layer */
    size_t size, count; /* its places for tiles, and the tiles or the objects that it has */
    size_t denials;     /* the tiles that say that they do not collide */
    bool has_colliding, has_roles; /* some of them collide; some of its tiles have a role */
    LayerWalls walls;
    WallName name; /* if only its name makes it a layer of walls */
} Layer;

/* An object or a tile that has a role. */
typedef struct {
    MarkerRole role;
    Point tile;
    const TiledNode *node; /* the object, or the tile's layer */
} Marker;

typedef struct {
    Reading *reading;
    const TiledNode *map;
    Projection projection;
    TileMeanings meanings;
    Layer *layers;
    size_t layer_count;
    bool walls_are_guessed;
    Buffer markers;

    /* The part of the map that becomes the maze. */
    Point first;
    uint32_t width, height;
    uint8_t *floor; /* 1 for each of its tiles that is no wall */
} Level;

/* Decodes the layers, and counts what they hold. */
bool level_open(Reading *reading, const TiledNode *map, Level *level);

/* An object's own, else that of its tile. */
Collides level_object_collides(const Level *level, const TiledNode *object);

/* An object's own, else that of its tile, else for one with no name that of its layer. */
MarkerRole level_object_role(const Level *level, const TiledNode *object);

/* Steps through the places of a tile layer, whether or not they have a tile. */
typedef struct {
    Point tile; /* in the grid of the walls, if the layer has an offset of its own */
    TileMeaning meaning;

    const Level *level;
    const TileBlock *block, *end;
    const uint32_t *gid, *row_end;
    Point own; /* the tile in its own layer */
    Vector offset;
    bool is_moved;
    size_t steps;
} TileCursor;

TileCursor level_tiles(const Level *level, const Layer *layer);

/* The slow part of level_next_tile. */
bool level_next_row(TileCursor *cursor);
Point level_moved_tile(const TileCursor *cursor);

/* False after the last, or once the task has to stop. */
static inline bool level_next_tile(TileCursor *cursor)
{
    cursor->own.x++;
    if (cursor->gid == cursor->row_end && !level_next_row(cursor))
        return false;
    if (*cursor->gid != cursor->meaning.gid)
        cursor->meaning = *cursor->gid ? tile_meanings_find(&cursor->level->meanings, *cursor->gid)
                                       : (TileMeaning){0};
    cursor->gid++;
    cursor->tile = RARELY(cursor->is_moved) ? level_moved_tile(cursor) : cursor->own;
    return true;
}

/* The tile's entry in `floor`; NULL if it lies outside. */
static inline uint8_t *level_floor_at(const Level *level, Point tile)
{
    uint32_t x = (uint32_t)(tile.x - level->first.x), y = (uint32_t)(tile.y - level->first.y);
    return x < level->width && y < level->height ? level->floor + (size_t)y * level->width + x
                                                 : NULL;
}
