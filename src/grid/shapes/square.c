/* Squares: as cells with thin walls between them, and as tiles that are wall or floor. */
#include "grid/shape.h"

static uint64_t distance_squared(Point a, Point b)
{
    return square_of(a.x - b.x) + square_of(a.y - b.y);
}

static bool within(Point middle, uint32_t across, Point cell)
{
    return is_in_run(middle.x, across, cell.x) && is_in_run(middle.y, across, cell.y);
}

static FixedVector exact_center(Point cell)
{
    return (FixedVector){1000 * (int64_t)cell.x + 500, 1000 * (int64_t)cell.y + 500};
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
    .summary = HELP("Rows of squares, each with four neighbours."),
    .abilities = GRID_HAS_THIN_WALLS | GRID_SHOWS_AS_TILES | GRID_SHOWS_AS_MAP |
                 GRID_HAS_FULL_ROWS | GRID_TAKES_MASK | GRID_TAKES_LEVELS | GRID_TAKES_WRAP |
                 GRID_TAKES_CROSSINGS | GRID_TAKES_HALVING | GRID_HAS_RIGHT_ANGLES,
    .direction_count = 4,
    .directions = {"south", "west", "east", "north"},
    .clockwise = {NORTH, EAST, SOUTH, WEST},
    .lattice = true,
    .row_pitch = 1000,
    .narrowest = 1000,
    .neighbor = compass_step,
    .distance_squared = distance_squared,
    .within = within,
    .exact_center = exact_center,
    .bounds = bounds,
    .center = center,
    .side = side,
};

const Shape shape_tiles = {
    .name = "square",
    .abilities = GRID_TAKES_RULE | GRID_SHOWS_AS_TILES | GRID_SHOWS_AS_MAP | GRID_HAS_RIGHT_ANGLES,
    .direction_count = 8,
    .directions = {"south", "west", "east", "north", "southwest", "southeast", "northwest",
                   "northeast"},
    .clockwise = {NORTH, NORTHEAST, EAST, SOUTHEAST, SOUTH, SOUTHWEST, WEST, NORTHWEST},
    .lattice = true,
    .row_pitch = 1000,
    .neighbor = compass_step,
    .distance_squared = distance_squared,
    .bounds = bounds,
    .center = center,
    .side = side,
};
