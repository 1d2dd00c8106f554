/*
 * A maze seen from above, as one set of edges on a grid of whole steps, with y upwards.
 *
 * The plate is all that a solid covers, the walls stand on it, and the floor is the rest of it. An
 * edge says for each of these on which side it lies. Since the three share their edges, faces that
 * are made from them meet exactly.
 */
#pragma once

#include "base/buffer.h"

typedef struct {
    int32_t x, y;
} Corner;

typedef enum { REGION_WALLS, REGION_PLATE, REGION_FLOOR } Region;

typedef struct {
    Corner from, to;
    int8_t walls, plate; /* 1 if that lies only on the left, -1 only on the right, else 0 */
} Edge;

static inline int edge_side(Edge edge, Region region)
{
    return region == REGION_WALLS   ? edge.walls
           : region == REGION_PLATE ? edge.plate
                                    : edge.plate - edge.walls;
}

static inline Edge edge_reversed(Edge edge)
{
    return (Edge){edge.to, edge.from, (int8_t)-edge.walls, (int8_t)-edge.plate};
}

/* For an edge of the region: the same, running so that the region lies on its left. */
static inline Edge edge_around(Edge edge, Region region)
{
    return edge_side(edge, region) > 0 ? edge : edge_reversed(edge);
}

/* By x, and then by y. */
static inline int corner_compare(Corner a, Corner b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

/* Twice the area of the triangle; positive if its corners go anticlockwise. */
static inline int64_t corner_turn(Corner a, Corner b, Corner c)
{
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/*
 * Adds up edges that lie on each other, and drops those that then part nothing. Those along an axis
 * may overlap in any way. Afterwards each runs from its lesser corner, and they are sorted by it.
 */
bool edges_merge(Buffer *edges);

/* Appends the region's corners in order. One is there twice if it is a pinch: a place where two
 * parts of the region touch in only a point. */
bool edges_list_corners(const Buffer *edges, Region region, Buffer *corners);

/* Appends only those. */
bool edges_find_pinches(const Buffer *edges, Region region, Buffer *pinches);

typedef struct RingSink RingSink;
struct RingSink {
    void (*put)(RingSink *sink, const Corner *corners, size_t count);
};

/* Gives each outline of a region without pinches: anticlockwise, and round a hole clockwise. */
bool edges_trace(const Buffer *edges, Region region, RingSink *sink);
