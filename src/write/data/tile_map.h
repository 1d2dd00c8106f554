/* A maze as the content of a Tiled map, whichever form the file takes. */
#pragma once

#include "draw/canvas.h"
#include "write/report.h"

/* A rectangle, in pixels. */
typedef struct {
    const char *name;
    uint64_t x, y, width, height;
    char key;       /* the letter of a locked door, or of its key; else 0 */
    uint32_t order; /* of a point of `via`, from 1; else 0 */
} MapObject;

/* Of the whole map. Its value is a string that needs no escaping. */
typedef struct {
    const char *name, *value;
} MapProperty;

enum { MOST_MAP_PROPERTIES = 5 };

/*
 * The first two each have a tileset with one tile, since Tiled loads tiles only from files. The
 * third is hidden, and has the wall's tile in the void about a mask, to which openings would
 * otherwise lead.
 */
typedef enum { LAYER_WALLS, LAYER_FLOOR, LAYER_OUTSIDE, TILE_LAYER_COUNT } TileLayer;

enum { MARKERS_LAYER_ID = 2 };

typedef struct {
    const char *name, *tileset, *images[2]; /* for squares, and for hexagons */
    unsigned id, gid;
} TileLayerInfo;

extern const TileLayerInfo tile_layers[TILE_LAYER_COUNT];

typedef struct {
    Task *task;
    const Grid *grid;
    Canvas canvas;
    bool is_hex; /* points up, with odd rows half a tile to the right */
    uint32_t tile_size;
    bool has_layer[TILE_LAYER_COUNT];
    MapProperty properties[MOST_MAP_PROPERTIES];
    size_t property_count;
    const MapObject *objects;
    size_t object_count;
    Path path; /* empty, or long enough for a line */
} TileMap;

bool tile_map_create(Task *task, const Report *report, const Presentation *presentation,
                     TileMap *map);

static inline uint32_t tile_map_hex_side(const TileMap *map)
{
    /* With an odd size, versions of Tiled space the rows alike only if the side is even. */
    return map->tile_size % 2 ? map->tile_size / 4 * 2 : map->tile_size / 2;
}

unsigned tile_map_next_layer_id(const TileMap *map);

/* Appends the layer's tiles, each followed by a comma. */
void tile_map_put_tiles(const TileMap *map, TileLayer layer, Buffer *out);

/* For the middle of each cell of the path, appends `before`, x, `between`, y and `after`. */
void tile_map_put_path(const TileMap *map, const char *before, const char *between,
                       const char *after, Buffer *out);
