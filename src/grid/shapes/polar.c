/*
 * Rings about one centre cell. y is the ring and x counts clockwise from the top. A ring has the
 * least power of two cells that is at least 4y, which keeps them 0.8 to 1.6 units wide. So a cell
 * has one or two neighbours outward, and the centre has four.
 */
#include "grid/shape.h"

#include <math.h>

enum { INWARD, CLOCKWISE, COUNTERCLOCKWISE, OUTWARD };

static uint32_t row_length(int32_t ring)
{
    return ring <= 0 ? 1 : 1U << (32 - __builtin_clz(4 * (uint32_t)ring - 1));
}

static int32_t cells_in(int32_t ring)
{
    return (int32_t)row_length(ring);
}

static int32_t outward_count(int32_t ring)
{
    return cells_in(ring + 1) >> __builtin_ctz(row_length(ring));
}

static bool has_side(Point cell, unsigned direction)
{
    return direction < OUTWARD ? cell.y > 0 : (int32_t)direction - OUTWARD < outward_count(cell.y);
}

static Point neighbor(Point cell, unsigned direction)
{
    int32_t count = cells_in(cell.y);
    if (!has_side(cell, direction))
        return NOWHERE;
    if (direction == INWARD)
        return (Point){cell.x / outward_count(cell.y - 1), cell.y - 1};
    if (direction < OUTWARD)
        return (Point){(cell.x + (direction == CLOCKWISE ? 1 : count - 1)) & (count - 1), cell.y};
    return (Point){cell.x * outward_count(cell.y) + (int32_t)direction - OUTWARD, cell.y + 1};
}

static uint8_t way_back(Point cell, unsigned direction)
{
    if (direction == INWARD)
        return (uint8_t)(OUTWARD + cell.x % outward_count(cell.y - 1));
    if (direction < OUTWARD)
        return direction == CLOCKWISE ? COUNTERCLOCKWISE : CLOCKWISE;
    return INWARD;
}

/*
 * The law of cosines in integers: the arc stands in for its chord, and 40 for the square of 2 pi.
 */
static uint64_t distance_squared(Point a, Point b)
{
    enum { TURN = 1 << 16 };
    int64_t apart = (2 * (int64_t)a.x + 1) * (TURN / 2) / cells_in(a.y) -
                    (2 * (int64_t)b.x + 1) * (TURN / 2) / cells_in(b.y);
    apart = apart < 0 ? -apart : apart;
    apart = MIN(apart, TURN - apart);
    return square_of((int64_t)(a.y - b.y) * TURN) +
           40 * (uint64_t)a.y * (uint64_t)b.y * square_of(apart);
}

static bool within(Point middle UNUSED, uint32_t across, Point cell)
{
    return (uint32_t)cell.y <= across / 2;
}

/* `along` counts cells of the ring. */
static Vector position(int32_t ring, double along, double radius)
{
    double angle = 2 * M_PI * along / cells_in(ring);
    return (Vector){radius * sin(angle), -radius * cos(angle)};
}

static Box bounds(uint32_t width UNUSED, uint32_t height)
{
    return (Box){{-(double)height, -(double)height}, {height, height}};
}

static Vector center(Point cell)
{
    return position(cell.y, cell.x + 0.5, cell.y ? cell.y + 0.5 : 0);
}

static bool side(Point cell, unsigned direction, Stroke *side)
{
    if (!has_side(cell, direction))
        return false;
    if (direction == CLOCKWISE || direction == COUNTERCLOCKWISE) {
        int32_t along = cell.x + (direction == CLOCKWISE);
        *side = (Stroke){position(cell.y, along, cell.y), position(cell.y, along, cell.y + 1), 0};
        return true;
    }
    Point outer = direction == INWARD ? cell : neighbor(cell, direction);
    *side = (Stroke){position(outer.y, outer.x, outer.y), position(outer.y, outer.x + 1, outer.y),
                     outer.y};
    return true;
}

const Shape shape_polar = {
    .name = "polar",
    .summary = HELP("Rings about a centre, from the rim inwards."),
    .abilities = GRID_HAS_THIN_WALLS | GRID_HAS_RINGS,
    .direction_count = 7,
    .directions = {"inward", "clockwise", "counterclockwise", "outward", "outward2", "outward3",
                   "outward4"},
    .clockwise = {OUTWARD, OUTWARD + 1, OUTWARD + 2, OUTWARD + 3, CLOCKWISE, INWARD,
                  COUNTERCLOCKWISE},
    .narrowest = 785,
    .row_length = row_length,
    .neighbor = neighbor,
    .way_back = way_back,
    .distance_squared = distance_squared,
    .within = within,
    .bounds = bounds,
    .center = center,
    .side = side,
};
