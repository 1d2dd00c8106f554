/* The tiles of a layer, from any of the encodings that Tiled has. */
#pragma once

#include "read/formats/tiled/map.h"

/* A rectangle of tiles: a whole layer, or a chunk of an infinite one. */
typedef struct {
    Point first;
    uint32_t width, height;
    uint32_t *gids; /* in reading order, without the flags that flip them; 0 for no tile */
} TileBlock;

/* Appends a TileBlock for each part of a tile layer. */
bool layer_data_read(Reading *reading, const TiledNode *map, const TiledNode *layer,
                     Buffer *blocks);
