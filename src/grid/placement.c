#include "grid/placement.h"

#include "grid/mesh/mesh.h"

#include <math.h>

#define LEVELS_IN_ONE_ROW 3

/* In label sizes: the band that holds a label, the least room for one, and the levels' gap. */
#define LABEL_BAND 1.7
#define LABEL_WIDTH 4.5
#define GAP 1.6

static Box floor_bounds(const Grid *grid)
{
    if (grid->mesh)
        return (Box){{0, 0}, fixed_to_vector(grid->mesh->size)};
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
    if (grid->mesh)
        return fixed_to_vector(grid->mesh->centers[cell]);
    Point point = grid_point(grid, cell);
    return placed(grid, point.z, grid->shape->center(point));
}

static void extend(Box *box, Vector place)
{
    *box = (Box){{fmin(box->least.x, place.x), fmin(box->least.y, place.y)},
                 {fmax(box->most.x, place.x), fmax(box->most.y, place.y)}};
}

/* On a lattice, no cell reaches more than 0.87 from its centre. */
Box placement_extent(const Grid *grid)
{
    const Mesh *mesh = grid->mesh;
    Vector first = placement_center(grid, grid_first(grid));
    Box box = {first, first}, whole = placement_bounds(grid);
    for (uint32_t side = 0; mesh && side < mesh->side_count; side++)
        for (uint32_t i = 0; mesh->sides[side].twin == NO_SIDE && i < mesh_piece_count(mesh, side);
             i++)
            extend(&box, fixed_to_vector(mesh_point(mesh, side, i)));
    if (mesh || grid->levels > 1 || grid->count == grid->size)
        return mesh ? box : whole;
    for (Cell cell = 0; cell < grid->size; cell++)
        if (grid->inside[cell])
            extend(&box, placement_center(grid, cell));
    double reach = grid_can(grid, GRID_HAS_RIGHT_ANGLES) ? 0.5 : 0.87;
    return (Box){
        {fmax(box.least.x - reach, whole.least.x), fmax(box.least.y - reach, whole.least.y)},
        {fmin(box.most.x + reach, whole.most.x), fmin(box.most.y + reach, whole.most.y)}};
}

static bool side_in_mesh(const Mesh *mesh, Cell cell, unsigned direction, Stroke *chord)
{
    uint32_t side = mesh_side_towards(mesh, cell, direction);
    if (side != NO_SIDE)
        *chord = (Stroke){fixed_to_vector(mesh_from(mesh, side)),
                          fixed_to_vector(mesh_to(mesh, side)), 0};
    return side != NO_SIDE;
}

bool placement_side(const Grid *grid, Point cell, unsigned direction, Stroke *side)
{
    if (grid->mesh)
        return side_in_mesh(grid->mesh, grid_cell(grid, cell), direction, side);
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
