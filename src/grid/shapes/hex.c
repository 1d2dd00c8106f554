/* Hexagons with a point at the top; odd rows lie half a cell to the right. */
#include "grid/shape.h"

enum { HEX_SOUTHWEST, HEX_WEST, HEX_EAST, HEX_NORTHEAST, HEX_SOUTHEAST, HEX_NORTHWEST };

/* From the centre to a corner, for a hexagon one unit wide. */
#define RADIUS 0.57735026918962576

static Point neighbor(Point cell, unsigned direction)
{
    /* In half cells across, and rows down. */
    static const Point steps[] = {
        [HEX_SOUTHWEST] = {-1, 1}, [HEX_WEST] = {-2, 0},     [HEX_EAST] = {2, 0},
        [HEX_NORTHEAST] = {1, -1}, [HEX_SOUTHEAST] = {1, 1}, [HEX_NORTHWEST] = {-1, -1},
    };
    int32_t y = cell.y + steps[direction].y;
    int32_t halves = 2 * cell.x + (cell.y & 1) + steps[direction].x;
    return (Point){(halves - (y & 1)) / 2, y};
}

static uint64_t distance_squared(Point a, Point b)
{
    return square_of(2 * (a.x - b.x) + (a.y & 1) - (b.y & 1)) + 3 * square_of(a.y - b.y);
}

/* A hexagon: the same run along each of the three axes. */
static bool within(Point middle, uint32_t across, Point cell)
{
    int32_t down = cell.y - middle.y;
    int32_t along = cell.x - cell.y / 2 - (middle.x - middle.y / 2);
    return is_in_run(0, across, along) && is_in_run(0, across, down) &&
           is_in_run(0, across, along + down);
}

static FixedVector exact_center(Point cell)
{
    return (FixedVector){1000 * (int64_t)cell.x + (cell.y & 1 ? 1000 : 500),
                         866 * (int64_t)cell.y + 577};
}

static bool in_own_outline(uint32_t width, uint32_t height, Point cell)
{
    Point middle = {(int32_t)(width - 1) / 2, (int32_t)(height - 1) / 2};
    return within(middle, 2 * (uint32_t)MIN(middle.x, middle.y) + 1, cell);
}

static Box bounds(uint32_t width, uint32_t height)
{
    return (Box){{0, 0}, {width + (height > 1 ? 0.5 : 0), RADIUS * (0.5 + 1.5 * height)}};
}

static Vector center(Point cell)
{
    return (Vector){cell.x + 0.5 * (1 + (cell.y & 1)), RADIUS * (1 + 1.5 * cell.y)};
}

static bool side(Point cell, unsigned direction, Stroke *side)
{
    /* Clockwise from the top, and back to it. */
    static const Vector corners[] = {
        {0, -RADIUS},       {0.5, -RADIUS / 2},  {0.5, RADIUS / 2}, {0, RADIUS},
        {-0.5, RADIUS / 2}, {-0.5, -RADIUS / 2}, {0, -RADIUS},
    };
    static const uint8_t first_corner[] = {
        [HEX_NORTHEAST] = 0, [HEX_EAST] = 1, [HEX_SOUTHEAST] = 2,
        [HEX_SOUTHWEST] = 3, [HEX_WEST] = 4, [HEX_NORTHWEST] = 5,
    };
    Vector middle = center(cell);
    const Vector *ends = &corners[first_corner[direction]];
    *side = (Stroke){{middle.x + ends[0].x, middle.y + ends[0].y},
                     {middle.x + ends[1].x, middle.y + ends[1].y},
                     0};
    return true;
}

const Shape shape_hex = {
    .name = "hex",
    .summary = HELP("A honeycomb: six neighbours, with odd rows half a cell to the right."),
    .abilities = GRID_HAS_THIN_WALLS | GRID_SHOWS_AS_MAP | GRID_TAKES_MASK | GRID_TAKES_LEVELS |
                 GRID_TAKES_WRAP,
    .direction_count = 6,
    .directions = {"southwest", "west", "east", "northeast", "southeast", "northwest"},
    .clockwise = {HEX_NORTHEAST, HEX_EAST, HEX_SOUTHEAST, HEX_SOUTHWEST, HEX_WEST, HEX_NORTHWEST},
    .row_pitch = 866,
    .narrowest = 577,
    .staggered = true,
    .zigzags = true,
    .neighbor = neighbor,
    .distance_squared = distance_squared,
    .within = within,
    .exact_center = exact_center,
    .overhang = {500, 288},
    .own_outline = "hexagon",
    .in_own_outline = in_own_outline,
    .bounds = bounds,
    .center = center,
    .side = side,
};
