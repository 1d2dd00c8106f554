/*
 * Where a map's tiles and objects are on the screen. Tiles are counted as Tiled counts them, and
 * pixels from the top left of a layer that has no offset.
 */
#pragma once

#include "read/formats/tiled/map.h"

typedef enum { ORTHOGONAL, ISOMETRIC, HEXAGONAL } Orientation;

typedef struct {
    const TiledNode *map;
    Orientation orientation;
    Vector tile;          /* its size; for hexagons, as Tiled rounds it */
    double row_pitch;     /* of hexagons */
    int32_t shifted_rows; /* of hexagons: 1 if the odd rows lie further right, 0 if the even */
    Vector origin;        /* the offset of the walls' layer, which the grid moves with */
} Projection;

/* Fails for a map whose tiles cannot be a grid of ours. */
bool projection_begin(Reading *reading, const TiledNode *map, Projection *projection);

/* How far a layer and its groups are moved from the origin. */
Vector projection_offset(const Projection *projection, const TiledNode *layer);

Vector projection_center(const Projection *projection, Point tile);
Point projection_tile_at(const Projection *projection, Vector pixel);

/* The pixel at which an object stands: its middle, or the foot of a picture that is tall. */
Vector projection_foot(const Projection *projection, const TiledNode *object);

/*
 * Replaces `corners` with a Vector for each corner of the object, or each point of its line. A
 * rectangle or an ellipse is made at least a tile wide and high, so that it covers some centres.
 */
bool projection_outline(const Projection *projection, const TiledNode *object, Buffer *corners);
