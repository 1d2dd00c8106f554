/* Triangles that point up where x + y is even: the square's directions, less one in each cell. */
#include "grid/shape.h"

#define HALF_BASE 0.75
#define HEIGHT (HALF_BASE * 1.7320508075688773)

static bool points_up(Point cell)
{
    return ((cell.x + cell.y) & 1) == 0;
}

static bool has_side(Point cell, unsigned direction)
{
    return direction != (points_up(cell) ? NORTH : SOUTH);
}

static Point neighbor(Point cell, unsigned direction)
{
    return has_side(cell, direction) ? compass_step(cell, direction) : NOWHERE;
}

/* How far down the centre is, in thirds of a row. */
static int32_t depth(Point cell)
{
    return 3 * cell.y + (points_up(cell) ? 2 : 1);
}

static uint64_t distance_squared(Point a, Point b)
{
    return 3 * square_of(a.x - b.x) + square_of(depth(a) - depth(b));
}

static Box bounds(uint32_t width, uint32_t height)
{
    return (Box){{0, 0}, {(width + 1) * HALF_BASE, height * HEIGHT}};
}

static Vector center(Point cell)
{
    return (Vector){(cell.x + 1) * HALF_BASE, depth(cell) * HEIGHT / 3};
}

static bool side(Point cell, unsigned direction, Stroke *side)
{
    double base = (cell.y + points_up(cell)) * HEIGHT;
    Vector left = {cell.x * HALF_BASE, base};
    Vector right = {(cell.x + 2) * HALF_BASE, base};
    Vector apex = {(cell.x + 1) * HALF_BASE, (cell.y + !points_up(cell)) * HEIGHT};
    Vector foot = direction == WEST ? left : right;
    if (direction == NORTH || direction == SOUTH)
        *side = (Stroke){left, right, 0};
    else
        *side = points_up(cell) ? (Stroke){apex, foot, 0} : (Stroke){foot, apex, 0};
    return has_side(cell, direction);
}

const Shape shape_triangle = {
    .name = "triangle",
    .summary = "Triangles that point up and down in turn: three neighbours, and sharp turns.",
    .abilities = GRID_HAS_THIN_WALLS | GRID_TAKES_MASK,
    .direction_count = 4,
    .directions = {"south", "west", "east", "north"},
    .clockwise = {NORTH, EAST, SOUTH, WEST},
    .lattice = true,
    .row_pitch = 1732,
    .narrowest = 866,
    .longest_column = 2,
    .neighbor = neighbor,
    .distance_squared = distance_squared,
    .bounds = bounds,
    .center = center,
    .side = side,
};
