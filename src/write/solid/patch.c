/*
 * GEOS widens each layer's lines into polygons, and takes the walls away from the two parts of the
 * patch: the one under the plate, and the one beyond it. The patch is then counted as all wall and
 * all plate, less what is left of those two. Its results are rounded to whole steps.
 *
 * Any call of GEOS gives NULL if it fails, and none may be given NULL.
 */
#include "write/solid/patch.h"

#include "draw/geometry.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* The pieces in a quarter of a wall's round end. */
#define PIECES_A_QUARTER 3

/* In half widths: enough to keep a right angle sharp. */
#define SQUARE_MITRE 1.5

#define ONE_STEP 1.0

typedef struct {
    const Patch *patch;
    GEOSContextHandle_t geos;
    Buffer parts; /* GEOSGeometry pointers, on their way into a collection */
    bool has_failed;
} Cutter;

static void destroy(const Cutter *self, GEOSGeometry *geometry)
{
    if (geometry)
        GEOSGeom_destroy_r(self->geos, geometry);
}

static void add_part(Cutter *self, GEOSGeometry *part)
{
    if (!part || !buffer_append(&self->parts, &part, sizeof(GEOSGeometry *))) {
        destroy(self, part);
        self->has_failed = true;
    }
}

/* The collection takes over the parts that have been added. */
static GEOSGeometry *collect_parts(Cutter *self, int type)
{
    unsigned count = (unsigned)BUFFER_COUNT(&self->parts, GEOSGeometry *);
    self->parts.size = 0;
    return GEOSGeom_createCollection_r(self->geos, type, BUFFER_ITEMS(&self->parts, GEOSGeometry *),
                                       count);
}

static GEOSGeometry *geometry_of(const Cutter *self, Figure figure, bool is_polygon)
{
    GEOSCoordSequence *points = GEOSCoordSeq_copyFromBuffer_r(
        self->geos, &figure_points(self->patch->figures, figure)->x, figure.count, false, false);
    if (!points || !is_polygon)
        return points ? GEOSGeom_createLineString_r(self->geos, points) : NULL;
    GEOSGeometry *ring = GEOSGeom_createLinearRing_r(self->geos, points);
    return ring ? GEOSGeom_createPolygon_r(self->geos, ring, NULL, 0) : NULL;
}

static Figure figure_at(const Patch *patch, const Buffer *numbers, size_t index)
{
    return BUFFER_ITEMS(&patch->figures->figures, Figure)[BUFFER_ITEMS(numbers, uint32_t)[index]];
}

static Figure near_figure(const Patch *patch, size_t index)
{
    return figure_at(patch, patch->near, index);
}

/* All that the layer covers. `next` goes past its figures, which may be none. */
static GEOSGeometry *cover_layer(Cutter *self, uint32_t layer, size_t *next)
{
    const Patch *patch = self->patch;
    Ink ink = figure_ink(patch->figures, (Figure){.layer = layer});
    for (; *next < BUFFER_COUNT(patch->near, uint32_t) && near_figure(patch, *next).layer == layer;
         ++*next)
        add_part(self, geometry_of(self, near_figure(patch, *next), ink.fill));
    GEOSGeometry *parts = collect_parts(self, ink.fill ? GEOS_MULTIPOLYGON : GEOS_MULTILINESTRING);
    GEOSGeometry *chains = parts && !ink.fill ? GEOSLineMerge_r(self->geos, parts) : NULL;
    GEOSGeometry *source = ink.fill ? parts : chains, *covered = NULL;
    /* A sharp corner of the plate would stick out from under the round end of a wall. */
    bool is_rim = layer == 0 && patch->plate == PLATE_WITHIN_RIM;
    if (source)
        covered = GEOSBufferWithStyle_r(self->geos, source, ink.width / 2, PIECES_A_QUARTER,
                                        ink.square_ends ? GEOSBUF_CAP_SQUARE : GEOSBUF_CAP_ROUND,
                                        is_rim ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE,
                                        ink.square_ends ? SQUARE_MITRE : patch->mitre);
    destroy(self, parts);
    destroy(self, chains);
    return covered;
}

/* All that the layers from `next` on cover. */
static GEOSGeometry *cover_walls(Cutter *self, size_t next)
{
    GEOSGeometry *walls = GEOSGeom_createEmptyPolygon_r(self->geos);
    while (walls && next < BUFFER_COUNT(self->patch->near, uint32_t)) {
        GEOSGeometry *below = walls,
                     *layer = cover_layer(self, near_figure(self->patch, next).layer, &next);
        walls = layer ? GEOSUnion_r(self->geos, below, layer) : NULL;
        destroy(self, below);
        destroy(self, layer);
    }
    return walls;
}

/* Whether a ray from the point, along the patch's strip, crosses the rim an odd number of times. */
static bool is_within_rim(const Patch *patch, Vector point)
{
    bool is_within = false;
    for (size_t i = 0; i < BUFFER_COUNT(patch->rim, uint32_t); i++) {
        const Vector *ends = figure_points(patch->figures, figure_at(patch, patch->rim, i));
        Vector from = vector_minus(ends[0], point), to = vector_minus(ends[1], point);
        bool begins_past = (patch->strip_is_upright ? from.x : from.y) > 0,
             ends_past = (patch->strip_is_upright ? to.x : to.y) > 0;
        is_within ^= begins_past != ends_past && (vector_cross(from, to) > 0) == ends_past;
    }
    return is_within;
}

static bool lies_within_rim(Cutter *self, const GEOSGeometry *polygon)
{
    Vector at = {0};
    GEOSGeometry *point = GEOSPointOnSurface_r(self->geos, polygon);
    self->has_failed |= !point || !GEOSGeomGetX_r(self->geos, point, &at.x) ||
                        !GEOSGeomGetY_r(self->geos, point, &at.y);
    destroy(self, point);
    return is_within_rim(self->patch, at);
}

/* Its polygons, without the lines to which rounding may flatten some. */
static GEOSGeometry *difference(Cutter *self, const GEOSGeometry *whole, const GEOSGeometry *taken,
                                bool only_beyond_rim)
{
    GEOSGeometry *rest =
        whole && taken ? GEOSDifferencePrec_r(self->geos, whole, taken, ONE_STEP) : NULL;
    if (!rest)
        return NULL;
    for (int i = 0; i < GEOSGetNumGeometries_r(self->geos, rest); i++) {
        const GEOSGeometry *part = GEOSGetGeometryN_r(self->geos, rest, i);
        if (GEOSGeomTypeId_r(self->geos, part) == GEOS_POLYGON &&
            !GEOSisEmpty_r(self->geos, part) && !(only_beyond_rim && lies_within_rim(self, part)))
            add_part(self, GEOSGeom_clone_r(self->geos, part));
    }
    destroy(self, rest);
    return collect_parts(self, GEOS_MULTIPOLYGON);
}

static GEOSGeometry *find_beyond_plate(Cutter *self, const GEOSGeometry *square, size_t *next)
{
    if (self->patch->plate != PLATE_WITHIN_RIM)
        return self->patch->plate == PLATE_NONE ? GEOSGeom_clone_r(self->geos, square)
                                                : GEOSGeom_createEmptyPolygon_r(self->geos);
    GEOSGeometry *rim = cover_layer(self, 0, next), *beyond = difference(self, square, rim, true);
    destroy(self, rim);
    return beyond;
}

/* `sides` has the values for an edge with the polygon on its left. */
static void add_ring(Cutter *self, const GEOSGeometry *ring, bool is_hole, Edge sides,
                     Buffer *edges)
{
    const GEOSCoordSequence *points = GEOSGeom_getCoordSeq_r(self->geos, ring);
    unsigned count = 0;
    char is_anticlockwise = 0;
    self->has_failed |= !GEOSCoordSeq_getSize_r(self->geos, points, &count) ||
                        !GEOSCoordSeq_isCCW_r(self->geos, points, &is_anticlockwise);
    Edge edge = !is_anticlockwise == is_hole ? sides : edge_reversed(sides);
    for (unsigned i = 0; i < count; i++) {
        Vector at = {0};
        GEOSCoordSeq_getXY_r(self->geos, points, i, &at.x, &at.y);
        edge.from = edge.to;
        edge.to = (Corner){(int32_t)lround(at.x), (int32_t)lround(at.y)};
        if (i > 0)
            buffer_append(edges, &edge, sizeof edge);
    }
}

static void add_polygons(Cutter *self, const GEOSGeometry *polygons, Edge sides, Buffer *edges)
{
    self->has_failed |= !polygons;
    for (int i = 0; polygons && i < GEOSGetNumGeometries_r(self->geos, polygons); i++) {
        const GEOSGeometry *polygon = GEOSGetGeometryN_r(self->geos, polygons, i);
        add_ring(self, GEOSGetExteriorRing_r(self->geos, polygon), false, sides, edges);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(self->geos, polygon); hole++)
            add_ring(self, GEOSGetInteriorRingN_r(self->geos, polygon, hole), true, sides, edges);
    }
}

static void cut(Cutter *self, const GEOSGeometry *square, Buffer *edges)
{
    size_t next = 0;
    GEOSGeometry *beyond = find_beyond_plate(self, square, &next);
    GEOSGeometry *plate = difference(self, square, beyond, false);
    GEOSGeometry *walls = cover_walls(self, next);
    GEOSGeometry *floor = difference(self, plate, walls, false);
    GEOSGeometry *nothing = difference(self, beyond, walls, false);
    add_polygons(self, square, (Edge){.walls = 1, .plate = 1}, edges);
    add_polygons(self, floor, (Edge){.walls = -1}, edges);
    add_polygons(self, nothing, (Edge){.walls = -1, .plate = -1}, edges);
    GEOSGeometry *made[] = {beyond, plate, walls, floor, nothing};
    for (size_t i = 0; i < COUNT_OF(made); i++)
        destroy(self, made[i]);
}

bool patch_add_edges(const Patch *patch, Buffer *edges)
{
    Cutter self = {patch, GEOS_init_r(), {.task = edges->task}};
    GEOSGeometry *square = GEOSGeom_createRectangle_r(self.geos, patch->least.x, patch->least.y,
                                                      patch->most.x, patch->most.y);
    if (square)
        cut(&self, square, edges);
    destroy(&self, square);
    GEOS_finish_r(self.geos);
    buffer_free(&self.parts);
    return square && !self.has_failed && task_continue(edges->task);
}
