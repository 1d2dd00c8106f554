#include "write/solid/footprint.h"
#include "write/solid/solids.h"

/* A pen scales the drawing itself, so any size would do. */
#define NOMINAL_CELL 10.0

typedef struct {
    RingSink sink;
    const Footprint *footprint;
    Pen *pen;
} Tracer;

static void draw_ring(RingSink *sink, const Corner *corners, size_t count)
{
    const Tracer *tracer = (Tracer *)sink;
    for (size_t i = 0; i < count; i++)
        tracer->pen->stroke(
            tracer->pen,
            (Stroke){footprint_to_drawing(tracer->footprint, corners[i]),
                     footprint_to_drawing(tracer->footprint, corners[(i + 1) % count]), 0},
            i > 0);
}

bool draw_wall_outlines(const Look *look, const WallContext *context)
{
    Footprint footprint;
    if (!footprint_create(look, context, NOMINAL_CELL, false, &footprint))
        return false;
    Tracer tracer = {{draw_ring}, &footprint, context->pen};
    pen_begin(context->pen, (Ink){"walls", context->palette.wall, true, .has_holes = true,
                                  .closes_outlines = true});
    edges_trace(&footprint.edges, REGION_WALLS, &tracer.sink);
    context->pen->end(context->pen);
    return task_ok(context->task);
}
