#include "grid/grid.h"

#include "grid/mesh/mesh.h"

#include <stdlib.h>
#include <string.h>

void grid_apply_mask(Grid *grid)
{
    const Grid local = *grid; /* the compiler would reload *grid after each byte written */
    uint32_t outside = 0;
    for (uint8_t *at = local.inside, *end = at + local.size;
         (at = memchr(at, 0, (size_t)(end - at)));) {
        for (; at < end && !*at; at++, outside++) {
            Cell cell = (Cell)(at - local.inside);
            FOR_EACH_DIRECTION (direction, local.exits[cell]) {
                Cell next = grid_neighbor(&local, cell, direction);
                if (local.inside[next])
                    local.exits[next] &= (uint8_t)~BIT(grid_back(&local, cell, direction));
            }
            local.exits[cell] = 0;
        }
    }
    grid->count = grid->size - outside;
    grid->abilities = layout_abilities(grid_layout(grid));
}

void grid_add_stairs(const Grid *grid, Cell lower)
{
    grid->exits[lower] |= BIT(grid_stair(grid, UPSTAIRS));
    grid->exits[lower + grid->level_size] |= BIT(grid_stair(grid, DOWNSTAIRS));
}

Point grid_point_in_rings(const Grid *grid, Cell cell)
{
    uint32_t low = 0;
    for (uint32_t high = grid->height; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        if (grid->row_starts[middle] <= cell)
            low = middle;
        else
            high = middle;
    }
    return (Point){(int32_t)(cell - grid->row_starts[low]), (int32_t)low};
}

/* Brings a coordinate that is one step out of range back in from the other side. */
static int32_t wrapped(int32_t coordinate, uint32_t extent)
{
    return (coordinate + (int32_t)extent) % (int32_t)extent;
}

static Point beyond_in_mesh(const Grid *grid, Point point, unsigned direction)
{
    const Mesh *mesh = grid->mesh;
    uint32_t side = grid_contains(grid, point)
                        ? mesh_side_towards(mesh, grid_cell(grid, point), direction)
                        : NO_SIDE;
    return side == NO_SIDE || mesh->sides[side].twin == NO_SIDE
               ? NOWHERE
               : grid_point(grid, mesh->sides[mesh->sides[side].twin].cell);
}

Point grid_beyond(const Grid *grid, Point point, unsigned direction)
{
    if (grid->mesh)
        return beyond_in_mesh(grid, point, direction);
    if (direction >= grid->shape->direction_count) {
        point.z += direction == grid_stair(grid, UPSTAIRS) ? 1 : -1;
        return point;
    }
    Point next = grid->shape->neighbor(point, direction);
    next.z = point.z;
    if (grid->wrap & WRAP_X)
        next.x = wrapped(next.x, grid->width);
    if (grid->wrap & WRAP_Y)
        next.y = wrapped(next.y, grid->height);
    bool dives = grid->crossings && grid_contains(grid, next) &&
                 grid->crossings[grid_cell(grid, next)] == under_along(direction);
    return dives ? compass_step(next, direction) : next;
}

int grid_direction(const Grid *grid, Point from, Point to)
{
    for (unsigned direction = 0; direction < grid_turns(grid); direction++)
        if (point_equals(grid_beyond(grid, from, direction), to))
            return (int)direction;
    return -1;
}

/* On an axis that wraps, `to` also lies one extent further on and one back. Gives the nearest. */
static int32_t nearest_copy(int32_t from, int32_t to, uint32_t extent)
{
    int32_t lap = (int32_t)extent;
    if (2 * (to - from) > lap)
        return to - lap;
    return 2 * (from - to) > lap ? to + lap : to;
}

uint64_t grid_distance_squared(const Grid *grid, Point a, Point b)
{
    /* One level counts for more than any distance on it. */
    enum { LEVEL_SHIFT = 57 };
    if (grid->mesh)
        return (uint64_t)fixed_distance_squared(grid->mesh->centers[grid_cell(grid, a)],
                                                grid->mesh->centers[grid_cell(grid, b)]);
    if (grid->wrap & WRAP_X)
        b.x = nearest_copy(a.x, b.x, grid->width);
    if (grid->wrap & WRAP_Y)
        b.y = nearest_copy(a.y, b.y, grid->height);
    return grid->shape->distance_squared(a, b) + ((uint64_t)abs(a.z - b.z) << LEVEL_SHIFT);
}

bool grid_within(const Grid *grid, Point middle, uint32_t across, Point cell)
{
    if (!grid->mesh)
        return grid->shape->within(middle, across, cell);
    /* A disc of about the area of a square patch. */
    return grid_distance_squared(grid, middle, cell) <
           square_of(MIN(across, MAX_GRID_SIZE / 100) * INT64_C(560));
}

Cell grid_first(const Grid *grid)
{
    return (Cell)((const uint8_t *)memchr(grid->inside, 1, grid->size) - grid->inside);
}

Cell grid_last(const Grid *grid)
{
    return (Cell)((const uint8_t *)memrchr(grid->inside, 1, grid->size) - grid->inside);
}

Cell grid_default_start(const Grid *grid)
{
    return grid_can(grid, GRID_HAS_RINGS) ? grid->row_starts[grid->height - 1] : grid_first(grid);
}

Cell grid_default_goal(const Grid *grid)
{
    return grid_can(grid, GRID_HAS_RINGS) ? 0 : grid_last(grid);
}

Cell grid_random_cell(const Grid *grid, Random *random, Cell except)
{
    if (grid->count == 1 || (except != NO_CELL && !grid->inside[except]))
        except = NO_CELL;
    uint32_t rank = random_below(random, grid->count - (except != NO_CELL));
    if (grid->count == grid->size)
        return rank + (rank >= except);
    for (Cell cell = 0;; cell++)
        if (grid->inside[cell] && cell != except && rank-- == 0)
            return cell;
}

Cell grid_middle(const Grid *grid)
{
    if (grid->mesh)
        return mesh_nearest(grid->mesh, grid->inside, fixed_scaled(grid->mesh->size, 1, 2));
    Point middle = {(int32_t)grid->width / 2, (int32_t)grid->height / 2};
    if (grid->row_starts)
        middle = (Point){0, 0};
    Cell nearest = grid_cell(grid, middle);
    if (grid->inside[nearest])
        return nearest;
    uint64_t least = UINT64_MAX;
    for (Cell cell = 0; cell < grid->level_size; cell++) {
        if (!grid->inside[cell])
            continue;
        uint64_t distance = grid->shape->distance_squared(grid_point(grid, cell), middle);
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}
