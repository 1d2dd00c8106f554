/*
 * The bulk arrays of a document, as JSON text to attach to cJSON as raw nodes. A node for each
 * number would cost a hundred times as much. The text lives until the task ends.
 */
#pragma once

#include "base/digits.h"
#include "base/json.h"
#include "grid/maze.h"
#include "grid/trace.h"

#define MAX_POINT_TEXT sizeof "[-2147483648,-2147483648,-2147483648],"

/* Writes a point of a grid, which is never negative, and returns the end. */
static inline char *arrays_put_point(char *at, Point point, bool with_level)
{
    *at++ = '[';
    at = digits_put(at, (uint32_t)point.x);
    *at++ = ',';
    at = digits_put(at, (uint32_t)point.y);
    if (RARELY(with_level)) {
        *at++ = ',';
        at = digits_put(at, (uint32_t)point.z);
    }
    *at++ = ']';
    return at;
}

/* Ends an array whose elements were each written with a comma after them. */
const char *arrays_close(Buffer *text);

/* One number, with up to so many decimals. */
const char *arrays_decimal(Task *task, double number, unsigned places);

const char *arrays_point(Task *task, const Grid *grid, Cell cell);
const char *arrays_cells(Task *task, const Grid *grid, const Cell *cells, size_t count);
const char *arrays_grid(Task *task, const Grid *grid);
const char *arrays_rooms(Task *task, const Maze *maze);
const char *arrays_crossings(Task *task, const Grid *grid);

/* The terrain, in the shape of the grid. Walls have 0, or what was posted. */
const char *arrays_costs(Task *task, const Maze *maze);

/*
 * With `as_tiles`, the events are on a grid of cells and the points are those of its tiles. The
 * steps of a random walk are left out, unless `with_steps`.
 */
const char *arrays_events(Task *task, const Grid *grid, const Trace *trace, bool as_tiles,
                          bool with_steps);
