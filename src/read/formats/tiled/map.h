/*
 * A Tiled map as a tree, which is the same whether its file was JSON or XML.
 *
 * The two forms have nearly the same names for things, so a node only keeps the text of each field.
 * All that gives those a meaning works on this tree, and knows neither form.
 */
#pragma once

#include "read/reading.h"

typedef enum {
    TILED_MAP,
    TILED_TILESET,
    TILED_TILE,   /* of a tileset */
    TILED_SHAPES, /* a tile's objects, from Tiled's collision editor */
    TILED_GROUP,
    TILED_TILE_LAYER,
    TILED_CHUNK,
    TILED_OBJECT_LAYER,
    TILED_OBJECT,
    TILED_PROPERTY,
    TILED_OTHER,
} TiledKind;

typedef enum {
    TILED_NAME,
    TILED_TYPE,
    TILED_CLASS,
    TILED_ID,
    TILED_X,
    TILED_Y,
    TILED_WIDTH,
    TILED_HEIGHT,
    TILED_ROTATION,
    TILED_GID,
    TILED_VALUE,
    TILED_TEMPLATE,
    TILED_ELLIPSE,
    TILED_POLYGON, /* these two as "x,y x,y" */
    TILED_POLYLINE,
    TILED_OFFSET_X,
    TILED_OFFSET_Y,
    TILED_DATA, /* numbers parted by commas, unless the layer's encoding is base64 */
    TILED_ENCODING,
    TILED_COMPRESSION,
    TILED_FIRST_GID,
    TILED_SOURCE,
    TILED_OBJECT_ALIGNMENT,
    TILED_ORIENTATION,
    TILED_TILE_WIDTH,
    TILED_TILE_HEIGHT,
    TILED_HEX_SIDE_LENGTH,
    TILED_STAGGER_AXIS,
    TILED_STAGGER_INDEX,
    TILED_INFINITE,
    TILED_FIELD_COUNT
} TiledField;

typedef struct TiledNode TiledNode;
struct TiledNode {
    TiledKind kind;
    unsigned depth;
    const char *where; /* in the body, for errors */
    TiledNode *parent;
    TiledNode *children, *last_child, *properties;
    TiledNode *next; /* of the parent's children, or of its properties */
    struct TiledValue *values;
};

/* `parent` is NULL for the map itself. Returns NULL if the task fails. */
TiledNode *tiled_add(Reading *reading, TiledNode *parent, TiledKind kind, const char *where);

/* The field that has this name in a file; TILED_FIELD_COUNT for one that is of no use here. */
TiledField tiled_field_named(Text name);

/* The text is not copied. */
bool tiled_set(Task *task, TiledNode *node, TiledField field, Text text);

/* These give an empty text, 0 and false for a field that is absent, and for a NULL node. */
Text tiled_text(const TiledNode *node, TiledField field);
double tiled_number(const TiledNode *node, TiledField field);
bool tiled_is_true(const TiledNode *node, TiledField field);

/* The id of a tile object's tile, without the flags that flip it; 0 for any other object. */
uint32_t tiled_gid_of(const TiledNode *object);

/* NULL if it has none of that name. */
const TiledNode *tiled_property(const TiledNode *node, const char *name);

/* Steps through the tile and object layers, those in groups too. Begin with the map. */
const TiledNode *tiled_next_layer(const TiledNode *node);

/* The top four bits of a tile's id flip and turn it. */
#define TILED_ID_BITS 0x0FFFFFFFU

/* No place or size is taken to be larger, so that sums of them stay within 32 bits. */
enum { TILED_FARTHEST = 500000000 };
