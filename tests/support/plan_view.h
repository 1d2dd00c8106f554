/* A graph document as a client sees it: only places and lines, painted as pixels. */
#pragma once

#include "base/flood_fill.h"
#include "grid/shape.h"
#include "support/api.h"

/* Two numbers of a list, from number `first` on. */
Vector vector_at(const cJSON *array, int first);

double distance_to_line(Vector at, Vector from, Vector to);

/* Positive if the way from a to b to c turns clockwise. */
static inline double turn_at(Vector a, Vector b, Vector c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static inline bool lines_cross(Vector a, Vector b, Vector c, Vector d)
{
    return turn_at(a, b, c) * turn_at(a, b, d) < -1e-12 &&
           turn_at(c, d, a) * turn_at(c, d, b) < -1e-12;
}

/* Adds 1 to each pixel for each of the polygons that it is in. A place is at `scale` * (place -
 * origin). */
void paint_polygons(const cJSON *polygons, Vector origin, double scale, uint32_t width,
                    uint32_t height, uint8_t *pixels);

/*
 * Whether a disc this wide can get from the first centre to every other, and not out of the maze.
 */
bool disc_reaches_all(const cJSON *maze, double width);
