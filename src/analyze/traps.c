#include "analyze/traps.h"

#include "grid/flood.h"
#include "grid/placement.h"

#include <math.h>

enum { WALKERS = 4 };

/* Of a cell off the solution, and all that lies beyond it. */
typedef struct {
    uint32_t depth;  /* the cells on the longest way on, itself included */
    uint32_t walked; /* how many of the cells have a depth of TRAP_DEPTH or more */
} Branch;

/* A cell of the solution keeps a depth of 0. */
static Branch *measure_branches(Task *task, const Grid *grid, Path solution)
{
    Flood flood;
    Branch *branches = task_alloc(task, grid->size, sizeof(Branch));
    if (!branches || !flood_create(task, grid, grid->open, &flood) ||
        !flood_from(&flood, solution.cells[0]))
        return NULL;
    for (Cell cell = 0; cell < grid->size; cell++)
        branches[cell] = (Branch){1, 0};
    for (uint32_t i = 0; i < solution.length; i++)
        branches[solution.cells[i]].depth = 0;
    for (uint32_t i = flood.reached; i-- > 0 && !task_interrupted(task, i);) {
        Cell cell = flood.order[i];
        Branch *branch = &branches[cell];
        FOR_EACH_DIRECTION (direction, branch->depth ? grid->open[cell] : 0) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (flood.distance[next] < flood.distance[cell])
                continue;
            branch->depth = MAX(branch->depth, branches[next].depth + 1);
            branch->walked += branches[next].walked;
        }
        branch->walked += branch->depth >= TRAP_DEPTH;
    }
    flood_free(&flood);
    return task_ok(task) ? branches : NULL;
}

/* To the precision of a graph's `centers`, so that anyone can work out the same from a document. */
static Vector center_of(const Grid *grid, Cell cell)
{
    Vector center = placement_center(grid, cell), origin = placement_bounds(grid).least;
    return (Vector){round(1000 * (center.x - origin.x)) / 1000,
                    round(1000 * (center.y - origin.y)) / 1000};
}

/* In hundredths of a cell: an eye tells no finer. */
static int64_t distance_to(const Grid *grid, Cell cell, Vector aim)
{
    Vector center = center_of(grid, cell);
    return llround(100 * hypot(center.x - aim.x, center.y - aim.y));
}

/* Walkers 0 and 1 go from the start. The odd ones go straight on. */
static uint64_t chance_of(const Grid *grid, Path solution, uint32_t index, Cell trap, int walker)
{
    uint32_t last = solution.length - 1;
    uint32_t from = walker < 2 ? 0 : last, to = last - from, step = walker < 2 ? 1 : UINT32_MAX;
    if (index == to)
        return 0;
    Vector aim = center_of(grid, solution.cells[to]);
    if (walker % 2) {
        Vector here = center_of(grid, solution.cells[index]);
        Vector before = center_of(grid, solution.cells[index == from ? index : index - step]);
        aim = (Vector){2 * here.x - before.x, 2 * here.y - before.y};
    }
    return (uint64_t)trap_chance(distance_to(grid, trap, aim),
                                 distance_to(grid, solution.cells[index + step], aim));
}

bool traps_measure(Task *task, const Grid *grid, Path solution, Traps *traps)
{
    Branch *branches = measure_branches(task, grid, solution);
    uint64_t mistakes[WALKERS] = {0}, wasted[WALKERS] = {0};
    *traps = (Traps){0, UINT64_MAX, UINT64_MAX};
    for (uint32_t i = 0; branches && i < solution.length && !task_interrupted(task, i); i++) {
        FOR_EACH_DIRECTION (direction, grid->open[solution.cells[i]]) {
            Cell trap = grid_neighbor(grid, solution.cells[i], direction);
            if (branches[trap].depth < TRAP_DEPTH)
                continue;
            traps->traps++;
            for (int walker = 0; walker < WALKERS; walker++) {
                uint64_t chance = chance_of(grid, solution, i, trap, walker);
                mistakes[walker] += chance;
                wasted[walker] += chance * 2 * branches[trap].walked;
            }
        }
    }
    for (int walker = 0; walker < WALKERS; walker++) {
        traps->mistakes = MIN(traps->mistakes, mistakes[walker]);
        traps->wasted = MIN(traps->wasted, wasted[walker]);
    }
    task_free(task, branches);
    return task_ok(task);
}
