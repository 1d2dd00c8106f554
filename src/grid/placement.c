#include "grid/placement.h"

#include <math.h>

#define LEVELS_IN_ONE_ROW 3

/* In label sizes: the band that holds a label, the least room for one, and the levels' gap. */
#define LABEL_BAND 1.7
#define LABEL_WIDTH 4.5
#define GAP 1.6

static Box floor_bounds(const Grid *grid)
{
    return grid->shape->bounds(grid->width, grid->height);
}

static uint32_t columns_of(const Grid *grid)
{
    uint32_t columns =
        grid->levels <= LEVELS_IN_ONE_ROW ? grid->levels : (uint32_t)ceil(sqrt(grid->levels));
    return MAX(columns, 1);
}

double placement_label_size(const Grid *grid)
{
    return fmax(0.8, floor_bounds(grid).most.x / 20);
}

/* Where a level's drawing begins. It is in whole units, so that all levels fall alike on pixels. */
static Vector origin_of(const Grid *grid, int32_t level)
{
    Vector size = floor_bounds(grid).most;
    double label = placement_label_size(grid), band = ceil(LABEL_BAND * label);
    uint32_t column = (uint32_t)level % columns_of(grid), row = (uint32_t)level / columns_of(grid);
    return (Vector){column * ceil(fmax(size.x, LABEL_WIDTH * label) + GAP * label),
                    band + row * ceil(size.y + band + GAP * label / 2)};
}

static Vector placed(const Grid *grid, int32_t level, Vector at)
{
    if (grid->levels == 1)
        return at;
    Vector origin = origin_of(grid, level);
    return (Vector){origin.x + at.x, origin.y + at.y};
}

Box placement_level(const Grid *grid, int32_t level)
{
    Box box = floor_bounds(grid);
    return (Box){placed(grid, level, box.least), placed(grid, level, box.most)};
}

Box placement_bounds(const Grid *grid)
{
    if (grid->levels == 1)
        return floor_bounds(grid);
    Box rightmost = placement_level(grid, (int32_t)columns_of(grid) - 1);
    double right =
        fmax(rightmost.most.x, rightmost.least.x + LABEL_WIDTH * placement_label_size(grid));
    return (Box){{0, 0}, {right, placement_level(grid, (int32_t)grid->levels - 1).most.y}};
}

Vector placement_center(const Grid *grid, Cell cell)
{
    Point point = grid_point(grid, cell);
    return placed(grid, point.z, grid->shape->center(point));
}

bool placement_side(const Grid *grid, Point cell, unsigned direction, Stroke *side)
{
    if (direction >= grid->shape->direction_count || !grid->shape->side(cell, direction, side))
        return false;
    if (grid->levels > 1)
        *side = (Stroke){placed(grid, cell.z, side->from), placed(grid, cell.z, side->to), 0};
    return true;
}

Vector placement_towards_side(const Grid *grid, Cell cell, unsigned direction, double share)
{
    Stroke side = {0};
    placement_side(grid, grid_point(grid, cell), direction, &side);
    Vector center = placement_center(grid, cell);
    return (Vector){center.x + share * ((side.from.x + side.to.x) / 2 - center.x),
                    center.y + share * ((side.from.y + side.to.y) / 2 - center.y)};
}
