/* The answer about a posted picture, in its own pixels. */
#pragma once

#include "base/json.h"
#include "image/posted.h"
#include "write/report.h"

typedef struct {
    Spot start, goal;
    Polyline line; /* through a grid, only its corners; empty if there is no path */
} PixelRoute;

/* For a report whose input has a picture. */
bool pixel_route_of(Task *task, const Report *report, PixelRoute *route);

/* Adds the document's `picture`, if the input has one. */
void pixel_route_add(Task *task, cJSON *document, const Report *report,
                     const Presentation *presentation);

/* For a photograph, which has no grid: adds the members that come before `picture`. */
void pixel_route_add_maze(Task *task, cJSON *document, const Report *report,
                          const Presentation *presentation);
