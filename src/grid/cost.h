/* What moves cost in a maze, and the least that a way to a goal can cost. */
#pragma once

#include "grid/maze.h"

/* Fixed-point, for searches, so that equal ways tie exactly. 100 million diagonals still fit. */
typedef uint64_t Cost;

#define COST_OF_A_STEP (UINT64_C(1) << 36)
#define COST_OF_SQRT2 UINT64_C(97184015999)

/* So that no sum of costs overflows. */
#define MAX_TERRAIN_COST 1e100

static inline bool cost_has_sqrt2_diagonals(const Grid *grid)
{
    return grid->rule.diagonals && grid->rule.sqrt2;
}

static inline bool cost_has_terrain(const Maze *maze)
{
    return maze->terrain && maze->terrain->least < maze->terrain->most;
}

/* Whether moves differ in cost, so that the fewest steps need not be the cheapest. */
static inline bool cost_varies(const Maze *maze)
{
    return cost_has_sqrt2_diagonals(&maze->grid) || cost_has_terrain(maze);
}

/* The cost of a move, whatever the terrain. */
static inline Cost cost_of_move(const Grid *grid, unsigned direction)
{
    return cost_has_sqrt2_diagonals(grid) && direction > NORTH ? COST_OF_SQRT2 : COST_OF_A_STEP;
}

/* Converts to a double, in which sums are still exact up to 131,072 steps. */
static inline double cost_in_steps(Cost cost)
{
    return (double)(int64_t)cost / (double)COST_OF_A_STEP;
}

static inline double cost_of_entering(const Maze *maze, Cell cell)
{
    return maze->terrain ? maze->terrain->costs[cell] : 1;
}

/* Makes a Terrain that keeps `costs`, an entry for each cell. Only those inside need be set. */
const Terrain *cost_terrain(Task *task, const Grid *grid, double *costs, Text spelling);

/*
 * The heuristic of A* and its kin: the cost of reaching the box around a maze's goals, without
 * walls or terrain. It is admissible and consistent: no path costs less, and no move lowers the
 * estimate by more than the move costs.
 */
typedef struct {
    const Grid *grid;
    Point least, most;
    bool is_flat;         /* no levels, wrapping or tunnels, and cells in a square lattice */
    Cost longer, shorter; /* the cost of a step along the longer axis, and along the shorter */
} Heuristic;

Heuristic heuristic_to_cells(const Grid *grid, const Cell *goals, size_t count);

static inline Heuristic heuristic_to_goals(const Maze *maze)
{
    return heuristic_to_cells(&maze->grid, maze->goals, maze->goal_count);
}

/* A heuristic whose estimates are all 0, which turns A* into Dijkstra's algorithm. */
static inline Heuristic heuristic_nowhere(const Grid *grid)
{
    return (Heuristic){grid, .is_flat = true};
}

Cost heuristic_in_any_grid(const Heuristic *heuristic, Cell cell);

/* `at` is the cell's point. It is read only if `is_flat`, and `cell` only if not. */
static inline Cost heuristic_estimate(const Heuristic *heuristic, Cell cell, Point at)
{
    if (RARELY(!heuristic->is_flat))
        return heuristic_in_any_grid(heuristic, cell);
    int32_t across = MAX(heuristic->least.x - at.x, 0) + MAX(at.x - heuristic->most.x, 0);
    int32_t down = MAX(heuristic->least.y - at.y, 0) + MAX(at.y - heuristic->most.y, 0);
    return (Cost)MAX(across, down) * heuristic->longer +
           (Cost)MIN(across, down) * heuristic->shorter;
}

/*
 * The cost of a walk, as it is reported. Straight and diagonal moves are summed apart and only then
 * weighed, so that walks of equal cost give the same bits. Begin with all zero.
 */
typedef struct {
    long double straight, diagonal;
} CostSum;

void cost_sum_add(CostSum *sum, const Maze *maze, Cell from, unsigned direction);
double cost_sum_total(CostSum sum);

/* Allows for decimal costs that have no exact binary form. */
static inline bool cost_is_at_most(double cost, double bound)
{
    return cost <= bound * (1 + 1e-14);
}

/* The path must have a cell. */
double cost_of_path(const Maze *maze, Path path);
