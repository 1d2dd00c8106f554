/* A maze as the content of a Tiled map, whichever form the file takes. */
#pragma once

#include "draw/canvas.h"
#include "write/report.h"

/* A rectangle, in pixels. */
typedef struct {
    const char *name;
    uint64_t x, y, width, height;
    char key; /* the letter of a locked door, or of its key; else 0 */
} MapObject;

/* Each has a tileset of its own with one tile, since Tiled loads tiles only from files. */
typedef enum { LAYER_WALLS, LAYER_FLOOR } TileLayer;

enum { MARKERS_LAYER_ID = 2 };

typedef struct {
    const char *name, *tileset, *images[2]; /* for squares, and for hexagons */
    unsigned id, gid;
} TileLayerInfo;

extern const TileLayerInfo tile_layers[2];

typedef struct {
    Task *task;
    const Grid *grid;
    Canvas canvas;
    bool is_hex; /* points up, with odd rows half a tile to the right */
    uint32_t tile_size;
    size_t tile_layer_count;
    const MapObject *objects;
    size_t object_count;
    Path path; /* empty, or long enough for a line */
} TileMap;

bool tile_map_create(Task *task, const Report *report, const Presentation *presentation,
                     TileMap *map);

/* Appends the layer's tiles, each followed by a comma. */
void tile_map_put_tiles(const TileMap *map, TileLayer layer, Buffer *out);

/* For the middle of each cell of the path, appends `before`, x, `between`, y and `after`. */
void tile_map_put_path(const TileMap *map, const char *before, const char *between,
                       const char *after, Buffer *out);
