/* The triangles of a solid, made by raising the regions of a footprint. In millimetres, z up. */
#pragma once

#include "write/solid/footprint.h"

typedef struct {
    double x, y, z;
} Vertex;

typedef struct {
    Vertex normal;     /* outwards, of length 1 */
    Vertex corners[3]; /* anticlockwise, seen from outside */
} Facet;

typedef struct FacetSink FacetSink;
struct FacetSink {
    void (*put)(FacetSink *sink, const Facet *facet);
};

/* A level face over the whole region, at height `z`. */
bool facets_of_cap(const Footprint *footprint, Region region, double z, bool faces_up,
                   FacetSink *sink);

/* The upright faces round the region. */
bool facets_of_sides(const Footprint *footprint, Region region, double bottom, double top,
                     FacetSink *sink);

/* STL and glTF both have their numbers in four bytes, the lowest first. */
void facets_put_integer(void *out, uint32_t number);
void facets_put_float(void *out, double number);
