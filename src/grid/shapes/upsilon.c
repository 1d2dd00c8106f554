/* Octagons where x + y is even, and squares between them. Only the octagons have diagonals. */
#include "grid/shape.h"

#include <math.h>

#define PITCH 1.25

/* From a centre to a side, in a square and in an octagon. All sides are equally long. */
#define NEAR (PITCH / (2 + M_SQRT2))
#define FAR (PITCH - NEAR)

static bool is_octagon(Point cell)
{
    return ((cell.x + cell.y) & 1) == 0;
}

static bool has_side(Point cell, unsigned direction)
{
    return direction <= NORTH || is_octagon(cell);
}

static Point neighbor(Point cell, unsigned direction)
{
    return has_side(cell, direction) ? compass_step(cell, direction) : NOWHERE;
}

/* The centres lie as those of squares do. */

static uint64_t distance_squared(Point a, Point b)
{
    return shape_square.distance_squared(a, b);
}

static bool within(Point middle, uint32_t across, Point cell)
{
    return shape_square.within(middle, across, cell);
}

static FixedVector exact_center(Point cell)
{
    return shape_square.exact_center(cell);
}

static Box bounds(uint32_t width, uint32_t height)
{
    return (Box){{0, 0}, {(width - 1) * PITCH + 2 * FAR, (height - 1) * PITCH + 2 * FAR}};
}

static Vector center(Point cell)
{
    return (Vector){FAR + cell.x * PITCH, FAR + cell.y * PITCH};
}

static bool side(Point cell, unsigned direction, Stroke *side)
{
    Vector middle = center(cell);
    Point way = compass_step((Point){0, 0}, direction);
    double reach = is_octagon(cell) ? FAR : NEAR;
    Vector from = {way.x ? way.x * reach : -NEAR, way.y ? way.y * reach : -NEAR};
    Vector to = {way.x ? from.x : NEAR, way.y ? from.y : NEAR};
    if (direction > NORTH) {
        from = (Vector){way.x * NEAR, way.y * FAR};
        to = (Vector){way.x * FAR, way.y * NEAR};
    }
    *side = (Stroke){{middle.x + from.x, middle.y + from.y}, {middle.x + to.x, middle.y + to.y}, 0};
    return has_side(cell, direction);
}

const Shape shape_upsilon = {
    .name = "upsilon",
    .summary = HELP("Octagons with eight neighbours, and squares between them."),
    .abilities = GRID_HAS_THIN_WALLS | GRID_TAKES_MASK,
    .direction_count = 8,
    .directions = {"south", "west", "east", "north", "southwest", "southeast", "northwest",
                   "northeast"},
    .clockwise = {NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST},
    .lattice = true,
    .row_pitch = 1000,
    .narrowest = 732,
    .zigzags = true,
    .neighbor = neighbor,
    .distance_squared = distance_squared,
    .within = within,
    .exact_center = exact_center,
    .bounds = bounds,
    .center = center,
    .side = side,
};
