#include "write/solid/facets.h"

#include "write/solid/triangulate.h"

#include <endian.h>
#include <math.h>

typedef struct {
    RingSink rings;
    double step, z;
    bool faces_up;
    FacetSink *sink;
} Cap;

static Vertex raised(Corner corner, double step, double z)
{
    return (Vertex){corner.x * step, corner.y * step, z};
}

static void put_triangle(RingSink *rings, const Corner *corners, size_t count)
{
    const Cap *cap = (Cap *)rings;
    Facet facet = {.normal.z = cap->faces_up ? 1 : -1};
    for (size_t i = 0; i < count; i++)
        facet.corners[cap->faces_up ? i : count - 1 - i] = raised(corners[i], cap->step, cap->z);
    cap->sink->put(cap->sink, &facet);
}

bool facets_of_cap(const Footprint *footprint, Region region, double z, bool faces_up,
                   FacetSink *sink)
{
    Cap cap = {{put_triangle}, footprint->step, z, faces_up, sink};
    return triangulate(&footprint->edges, region, &cap.rings) ||
           footprint_fail(footprint->edges.task);
}

bool facets_of_sides(const Footprint *footprint, Region region, double bottom, double top,
                     FacetSink *sink)
{
    Task *task = footprint->edges.task;
    double step = footprint->step;
    for (size_t i = 0; i < BUFFER_COUNT(&footprint->edges, Edge) && !task_interrupted(task, i);
         i++) {
        Edge edge = BUFFER_ITEMS(&footprint->edges, Edge)[i];
        if (!edge_side(edge, region))
            continue;
        edge = edge_around(edge, region);
        double across = edge.to.x - edge.from.x, up = edge.to.y - edge.from.y;
        Vertex normal = {up / hypot(across, up), -across / hypot(across, up), 0};
        Vertex low = raised(edge.from, step, bottom), high = raised(edge.to, step, top);
        sink->put(sink, &(Facet){normal, {low, raised(edge.to, step, bottom), high}});
        sink->put(sink, &(Facet){normal, {low, high, raised(edge.from, step, top)}});
    }
    return task_ok(task);
}

void facets_put_integer(void *out, uint32_t number)
{
    memcpy(out, &(uint32_t){htole32(number)}, sizeof number);
}

void facets_put_float(void *out, double number)
{
    uint32_t bits = 0;
    /* Adding 0 turns -0 into 0, for readers that match corners by their bytes. */
    memcpy(&bits, &(float){(float)(number + 0.0)}, sizeof bits);
    facets_put_integer(out, bits);
}
