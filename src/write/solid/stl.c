/* Binary STL: a header of 80 bytes, the number of facets, and 50 bytes for each. */
#include "write/solid/facets.h"
#include "write/solid/solids.h"

enum { HEADER_BYTES = 80, FACET_BYTES = 50 };

typedef struct {
    FacetSink sink;
    Buffer *out;
    uint32_t count;
} StlFile;

static void put_facet(FacetSink *sink, const Facet *facet)
{
    StlFile *file = (StlFile *)sink;
    char bytes[FACET_BYTES] = {0};
    for (size_t i = 0; i <= COUNT_OF(facet->corners); i++) {
        Vertex vertex = i == 0 ? facet->normal : facet->corners[i - 1];
        facets_put_float(bytes + 12 * i, vertex.x);
        facets_put_float(bytes + 12 * i + 4, vertex.y);
        facets_put_float(bytes + 12 * i + 8, vertex.z);
    }
    file->count += buffer_append(file->out, bytes, sizeof bytes);
}

bool write_stl(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    /* One that began with "solid" would be taken for text. */
    static const char header[HEADER_BYTES + sizeof(uint32_t)] = "A maze by mazed, in millimetres";
    double base = presentation->dimensions.base, top = base + presentation->dimensions.wall_height;
    size_t start = out->size;
    StlFile file = {{put_facet}, out};
    Footprint footprint;
    if (!footprint_of_report(task, report, presentation, &footprint) ||
        !buffer_append(out, header, sizeof header) ||
        !facets_of_cap(&footprint, REGION_PLATE, 0, false, &file.sink) ||
        (base > 0 && !(facets_of_sides(&footprint, REGION_PLATE, 0, base, &file.sink) &&
                       facets_of_cap(&footprint, REGION_FLOOR, base, true, &file.sink))) ||
        !facets_of_sides(&footprint, REGION_WALLS, base, top, &file.sink) ||
        !facets_of_cap(&footprint, REGION_WALLS, top, true, &file.sink))
        return false;
    facets_put_integer(out->data + start + HEADER_BYTES, file.count);
    return true;
}
