/*
 * DXF has a line with a code before each value. This is release 12, which needs no tables or
 * handles and which cutters read best. It has no units of its own, so $INSUNITS is from later
 * releases.
 */
#include "write/solid/footprint.h"
#include "write/solid/solids.h"

#define ON_LAYER "8\nwalls\n"

typedef struct {
    RingSink sink;
    Buffer *out;
    double step;
} DxfFile;

static void put_polyline(RingSink *sink, const Corner *corners, size_t count)
{
    const DxfFile *file = (DxfFile *)sink;
    /* 66 says that vertices follow, and 70 that the line is closed. */
    buffer_put(file->out, "0\nPOLYLINE\n" ON_LAYER "66\n1\n10\n0\n20\n0\n30\n0\n70\n1\n");
    for (size_t i = 0; i < count; i++) {
        buffer_put(file->out, "0\nVERTEX\n" ON_LAYER "10\n");
        buffer_put_decimal(file->out, corners[i].x * file->step, 3);
        buffer_put(file->out, "\n20\n");
        buffer_put_decimal(file->out, corners[i].y * file->step, 3);
        buffer_put(file->out, "\n");
    }
    buffer_put(file->out, "0\nSEQEND\n" ON_LAYER);
}

bool write_dxf(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    Footprint footprint;
    if (!footprint_of_report(task, report, presentation, &footprint))
        return false;
    DxfFile file = {{put_polyline}, out, footprint.step};
    buffer_put(out,
               "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n0\nENDSEC\n"
               "0\nSECTION\n2\nENTITIES\n");
    return edges_trace(&footprint.edges, REGION_WALLS, &file.sink) &&
           buffer_put(out, "0\nENDSEC\n0\nEOF\n");
}
