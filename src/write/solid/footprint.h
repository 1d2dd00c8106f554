/*
 * A flat maze's walls as polygons, and the plate that they stand on. Every solid comes from this.
 */
#pragma once

#include "write/report.h"
#include "write/solid/edges.h"

typedef struct {
    Buffer edges;  /* as edges_merge leaves them; the least x and y are 0 */
    double step;   /* in millimetres */
    double scale;  /* steps to a unit of the drawing */
    Corner origin; /* where the drawing's is */
} Footprint;

/* Of the walls that the look would draw. `cell` is in millimetres. Without a plate there is no
 * floor, and the plate's region is that of the walls. */
bool footprint_create(const Look *look, const WallContext *context, double cell, bool has_plate,
                      Footprint *footprint);

/* The same for a writer, with the presentation's dimensions. */
bool footprint_of_report(Task *task, const Report *report, const Presentation *presentation,
                         Footprint *footprint);

static inline Vector footprint_to_drawing(const Footprint *footprint, Corner corner)
{
    return (Vector){(corner.x - footprint->origin.x) / footprint->scale,
                    (footprint->origin.y - corner.y) / footprint->scale};
}

static inline Vector footprint_to_millimetres(const Footprint *footprint, Vector in_drawing)
{
    return (Vector){(footprint->origin.x + in_drawing.x * footprint->scale) * footprint->step,
                    (footprint->origin.y - in_drawing.y * footprint->scale) * footprint->step};
}

/* For edges that make no sound outline. Yields false. */
bool footprint_fail(Task *task);
