#include "grid/shape.h"

static Point neighbor(Point cell, unsigned direction)
{
    static const Point steps[] = {
        [SOUTH] = {0, 1},      [WEST] = {-1, 0},     [EAST] = {1, 0},        [NORTH] = {0, -1},
        [SOUTHWEST] = {-1, 1}, [SOUTHEAST] = {1, 1}, [NORTHWEST] = {-1, -1}, [NORTHEAST] = {1, -1},
    };
    return (Point){cell.x + steps[direction].x, cell.y + steps[direction].y};
}

static uint64_t distance_squared(Point a, Point b)
{
    return square_of(a.x - b.x) + square_of(a.y - b.y);
}

static Box bounds(uint32_t width, uint32_t height)
{
    return (Box){{0, 0}, {width, height}};
}

static Vector center(Point cell)
{
    return (Vector){cell.x + 0.5, cell.y + 0.5};
}

static bool side(Point cell, unsigned direction, Stroke *side)
{
    if (direction > NORTH)
        return false;
    Vector from = {cell.x + (direction == EAST), cell.y + (direction == SOUTH)};
    bool upright = direction == WEST || direction == EAST;
    *side = (Stroke){from, {from.x + !upright, from.y + upright}, 0};
    return true;
}

const Shape shape_square = {
    .name = "square",
    .summary = "Rows of squares, each with four neighbours.",
    .direction_count = 4,
    .directions = {"south", "west", "east", "north"},
    .clockwise = {NORTH, EAST, SOUTH, WEST},
    .lattice = true,
    .row_pitch = 1000,
    .narrowest = 1000,
    .neighbor = neighbor,
    .distance_squared = distance_squared,
    .bounds = bounds,
    .center = center,
    .side = side,
};

const Shape shape_tiles = {
    .name = "square",
    .direction_count = 8,
    .directions = {"south", "west", "east", "north", "southwest", "southeast", "northwest",
                   "northeast"},
    .clockwise = {NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST},
    .lattice = true,
    .row_pitch = 1000,
    .neighbor = neighbor,
    .distance_squared = distance_squared,
    .bounds = bounds,
    .center = center,
    .side = side,
};
