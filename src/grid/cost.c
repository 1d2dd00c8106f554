#include "grid/cost.h"

#include "grid/mesh/mesh.h"

#include <math.h>
#include <stdlib.h>

const Terrain *cost_terrain(Task *task, const Grid *grid, double *costs, Text spelling)
{
    Terrain *terrain = task_alloc(task, 1, sizeof *terrain);
    if (!terrain)
        return NULL;
    double least = MAX_TERRAIN_COST, most = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (grid->inside[cell]) {
            least = MIN(least, costs[cell]);
            most = MAX(most, costs[cell]);
        }
    }
    for (Cell cell = 0; cell < grid->size; cell++)
        costs[cell] = grid->inside[cell] ? costs[cell] : least;
    *terrain = (Terrain){costs, least, most, spelling};
    return terrain;
}

static bool has_only_four_ways(const Grid *grid)
{
    return MIN(grid->direction_count, grid->shape->direction_count) == 4;
}

/* A mesh's rows say little of how far apart cells are, so there it is the cell's centre. */
static Point place_of(const Grid *grid, Cell cell)
{
    if (!grid->mesh)
        return grid_point(grid, cell);
    return (Point){(int32_t)grid->mesh->centers[cell].x, (int32_t)grid->mesh->centers[cell].y};
}

Heuristic heuristic_to_cells(const Grid *grid, const Cell *goals, size_t count)
{
    Point least = {INT32_MAX, INT32_MAX, INT32_MAX}, most = {0, 0, 0};
    for (size_t i = 0; i < count; i++) {
        Point goal = place_of(grid, goals[i]);
        least = (Point){MIN(least.x, goal.x), MIN(least.y, goal.y), MIN(least.z, goal.z)};
        most = (Point){MAX(most.x, goal.x), MAX(most.y, goal.y), MAX(most.z, goal.z)};
    }
    Cost shorter =
        has_only_four_ways(grid) ? COST_OF_A_STEP : cost_of_move(grid, SOUTHEAST) - COST_OF_A_STEP;
    return (Heuristic){grid,           least,  most, grid_can(grid, GRID_SHOWS_AS_TILES),
                       COST_OF_A_STEP, shorter};
}

/* The steps along one axis to the range from `least` to `most`. `extent` is 0 unless it wraps. */
static uint64_t steps_to(int32_t at, int32_t least, int32_t most, uint32_t extent)
{
    uint32_t direct = (uint32_t)abs(at - CLAMP(at, least, most));
    return extent && direct ? MIN(direct, extent - direct - (uint32_t)(most - least)) : direct;
}

Cost heuristic_in_any_grid(const Heuristic *heuristic, Cell cell)
{
    const Grid *grid = heuristic->grid;
    Point at = place_of(grid, cell), least = heuristic->least, most = heuristic->most;
    uint64_t across = steps_to(at.x, least.x, most.x, grid->wrap & WRAP_X ? grid->width : 0);
    uint64_t down = steps_to(at.y, least.y, most.y, grid->wrap & WRAP_Y ? grid->height : 0);
    uint64_t stairs = steps_to(at.z, least.z, most.z, 0);
    if (grid->mesh)
        return (Cost)(fixed_length((FixedVector){(int64_t)across, (int64_t)down}) /
                      grid->mesh->longest_step) *
               COST_OF_A_STEP;
    if (grid->row_starts) /* x means something else in each ring */
        return down * COST_OF_A_STEP;
    if (grid->crossings) /* a tunnel covers two cells in one step */
        return ((across + 1) / 2 + (down + 1) / 2 + stairs) * COST_OF_A_STEP;
    return (MAX(across, down) + stairs) * heuristic->longer +
           MIN(across, down) * heuristic->shorter;
}

void cost_sum_add(CostSum *sum, const Maze *maze, Cell from, unsigned direction)
{
    double cost = cost_of_entering(maze, grid_neighbor(&maze->grid, from, direction));
    if (cost_of_move(&maze->grid, direction) == COST_OF_A_STEP)
        sum->straight += cost;
    else
        sum->diagonal += cost;
}

double cost_sum_total(CostSum sum)
{
    return (double)sum.straight + (double)sum.diagonal * M_SQRT2;
}

double cost_of_path(const Maze *maze, Path path)
{
    const Grid *grid = &maze->grid;
    if (!maze->terrain && !cost_has_sqrt2_diagonals(grid))
        return path.length - 1;
    CostSum sum = {0};
    for (uint32_t i = 1; i < path.length; i++)
        cost_sum_add(&sum, maze, path.cells[i - 1], path_direction(grid, path, i));
    return cost_sum_total(sum);
}
