/*
 * What the names and properties in a map say a layer, an object or a tile is. The format gives them
 * no meaning, so these are the customs of games and their engines.
 */
#pragma once

#include "read/formats/tiled/map.h"

typedef enum { COLLIDES_UNSTATED, COLLIDES_NO, COLLIDES_YES } Collides;

/* What its own properties say, such as collides=true or walkable=false. */
Collides meaning_collides(const TiledNode *node);

/* A layer called "Collision" says where one cannot go; one called "Walls" may only show them. */
typedef enum { NAMED_OTHERWISE, NAMED_WALLS, NAMED_COLLISION } WallName;

WallName meaning_wall_name(const TiledNode *node);

/* Whether its name says that one walks on it. */
bool meaning_is_floor(const TiledNode *layer);

typedef enum {
    MARKER_NONE,
    MARKER_START,
    MARKER_GOAL,
    MARKER_LIKELY_START, /* these two count only if the map has none of the two above */
    MARKER_LIKELY_GOAL,
    MARKER_VIA,
    MARKER_DOOR,
    MARKER_KEY,
    MARKER_ORNAMENT, /* in a map of ours, and no part of the puzzle */
    MARKER_COUNT
} MarkerRole;

MarkerRole meaning_role(const TiledNode *node);

/* What a tileset says of one of its tiles. */
typedef struct {
    uint32_t gid;
    Collides collides;
    MarkerRole role;
} TileMeaning;

typedef struct {
    Buffer sorted; /* a TileMeaning for each tile that has one, by gid */
} TileMeanings;

bool tile_meanings_gather(Task *task, const TiledNode *map, TileMeanings *meanings);

TileMeaning tile_meanings_find(const TileMeanings *meanings, uint32_t gid);

/* The tileset that has the tile; NULL if there is none. */
const TiledNode *tileset_of(const TiledNode *map, uint32_t gid);
