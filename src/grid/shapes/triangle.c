/* Triangles that point up where x + y is even: the square's directions, less one in each cell. */
#include "grid/shape.h"

#include <stdlib.h>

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

/* A row is about twice as high as a column is wide. */
static bool within(Point middle, uint32_t across, Point cell)
{
    return is_in_run(middle.x, across, cell.x) && is_in_run(middle.y, (across + 1) / 2, cell.y);
}

static FixedVector exact_center(Point cell)
{
    return (FixedVector){1000 * ((int64_t)cell.x + 1), 1732 * (int64_t)depth(cell) / 3};
}

/* The apex has to point up, which can cost a column and so a row. */
static bool in_own_outline(uint32_t width, uint32_t height, Point cell)
{
    for (int32_t rows = (int32_t)MIN(height, (width + 1) / 2); rows > 0; rows--) {
        Point apex = {(int32_t)(width - 1) / 2, ((int32_t)height - rows) / 2};
        apex.x += !points_up(apex);
        if (apex.x + rows <= (int32_t)width)
            return cell.y - apex.y < rows && abs(cell.x - apex.x) <= cell.y - apex.y;
    }
    return false;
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
    .summary = HELP("Triangles that point up and down in turn: three neighbours, and sharp turns."),
    .abilities = GRID_HAS_THIN_WALLS | GRID_TAKES_MASK | GRID_TAKES_LEVELS,
    .direction_count = 4,
    .directions = {"south", "west", "east", "north"},
    .clockwise = {NORTH, EAST, SOUTH, WEST},
    .lattice = true,
    .row_pitch = 1732,
    .narrowest = 866,
    .longest_column = 2,
    .neighbor = neighbor,
    .distance_squared = distance_squared,
    .within = within,
    .exact_center = exact_center,
    .overhang = {1000, 0},
    .own_outline = "triangle",
    .in_own_outline = in_own_outline,
    .bounds = bounds,
    .center = center,
    .side = side,
};
