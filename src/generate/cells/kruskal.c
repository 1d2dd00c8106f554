/*
 * Kruskal's algorithm: take the walls in a random order, and open each one that separates two
 * regions. The result is the minimum spanning tree of the grid, if a wall's weight is its place in
 * that order.
 *
 * Shuffled walls make the textbook method jump all over memory. But no two weights are equal here
 * (see kruskal.h), so every method finds the same tree, and this file uses Boruvka's, which sweeps
 * memory in order. It goes in rounds, each of which at least halves the number of regions:
 *
 *   open_walls    every region opens its lightest wall, and so merges with the region beyond
 *   flatten       finds the root of each merged region
 *   weigh_walls   drops the walls now within one region, and finds each region's lightest
 *
 * Regions are a disjoint-set forest over the cells. This file serves any grid; kruskal_rows.c is
 * faster on squares.
 */
#include "generate/cells/kruskal.h"

#include "generate/cells/carver.h"

#include <stdlib.h>

typedef struct {
    uint64_t key;
    Wall *walls; /* those that still separate two regions */
    Cell *roots; /* one cell of each region */
    size_t wall_count, root_count;
    Cell *parent;
    uint32_t *lightest; /* for each root, the least weight among its region's walls */
} Forest;

SPECIALIZED Cell beyond(const Carver *carver, Wall wall, bool four_way)
{
    return carver_neighbor(carver, wall >> 3, wall & 7, four_way);
}

/* Whether the cell has this wall, and is the earlier of its two cells. */
SPECIALIZED bool names_wall(const Carver *carver, Cell cell, unsigned direction, bool four_way)
{
    return carver->grid.exits[cell] & BIT(direction) &&
           (four_way ? direction == SOUTH || direction == EAST
                     : grid_neighbor(&carver->grid, cell, direction) > cell);
}

static inline void note_weight(uint32_t *lightest, Cell a, Cell b, uint32_t weight)
{
    lightest[a] = MIN(lightest[a], weight);
    lightest[b] = MIN(lightest[b], weight);
}

/* Makes each cell a region, and finds its lightest wall. Returns the number of regions. */
SPECIALIZED size_t make_singletons(const Carver *carver, Forest forest, bool four_way)
{
    size_t count = 0;
    memset(forest.lightest, UINT8_MAX, carver->grid.size * sizeof *forest.lightest);
    for (Cell cell = 0; cell < carver->grid.size; cell++) {
        forest.parent[cell] = forest.roots[count] = cell;
        count += carver->grid.inside[cell];
#pragma GCC unroll 8
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++) {
            Wall wall = cell << 3 | direction;
            if (names_wall(carver, cell, direction, four_way))
                note_weight(forest.lightest, cell, beyond(carver, wall, four_way),
                            weight_of(wall, forest.key));
        }
    }
    return count;
}

SPECIALIZED size_t list_standing_walls(const Carver *carver, Wall *walls, bool four_way)
{
    size_t count = 0;
    for (Cell cell = 0; cell < carver->grid.size; cell++) {
#pragma GCC unroll 8
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++) {
            if (!names_wall(carver, cell, direction, four_way))
                continue;
            walls[count] = cell << 3 | direction;
            count += ~carver->grid.open[cell] >> direction & 1;
        }
    }
    return count;
}

/* Finds each region's lightest wall, and drops the walls that are now within one region. */
SPECIALIZED size_t weigh_walls(const Carver *carver, Forest forest, bool four_way)
{
    Cell *parent = forest.parent;
    size_t kept = 0;
    for (size_t i = 0; i < forest.wall_count; i++) {
        Wall wall = forest.walls[i];
        Cell near = wall >> 3, far = beyond(carver, wall, four_way);
        /* A cell points at a root of the last round, and that at a root of this one. */
        Cell a = parent[near] = parent[parent[near]];
        Cell b = parent[far] = parent[parent[far]];
        /* A wall within one region counts as the heaviest there can be. */
        note_weight(forest.lightest, a, b, weight_of(wall, forest.key) | -(uint32_t)(a == b));
        forest.walls[kept] = wall;
        kept += a != b;
    }
    return kept;
}

/* Opens each region's lightest wall, and points its root at the root beyond that wall. */
SPECIALIZED void open_walls(Carver *carver, Forest forest, bool four_way)
{
    for (size_t i = 0; i < forest.root_count; i++) {
        Cell root = forest.roots[i];
        Wall wall = wall_of(forest.lightest[root], forest.key);
        /* Of two regions that choose the same wall, the second finds it open and stays a root. */
        uint32_t stays = carver->grid.open[wall >> 3] >> (wall & 7) & 1;
        Cell far = carver_link(carver, wall >> 3, wall & 7, four_way);
        Cell both_roots = forest.parent[wall >> 3] ^ forest.parent[far];
        /* `lightest` holds the new parent for now, since this loop still reads the old ones. */
        forest.lightest[root] = root ^ (both_roots & (stays - 1));
    }
    for (size_t i = 0; i < forest.root_count; i++)
        forest.parent[forest.roots[i]] = forest.lightest[forest.roots[i]];
}

/* Points every root of the last round straight at a root of the next, and lists those. */
static size_t flatten(Forest forest)
{
    size_t kept = 0;
    for (size_t i = 0; i < forest.root_count; i++) {
        Cell old = forest.roots[i];
        /* The root is found first, since its loads would otherwise wait for the stores below. */
        Cell root = set_root(forest.parent, old);
        forest.lightest[old] = UINT32_MAX;
        forest.roots[kept] = old;
        kept += root == old;
    }
    return kept;
}

SPECIALIZED void carve(const Carving *carving, Forest forest, bool four_way)
{
    Carver carver = {.grid = *carving->grid};
    forest.root_count = make_singletons(&carver, forest, four_way);
    for (bool first = true; forest.root_count > 1 && task_continue(carving->task); first = false) {
        open_walls(&carver, forest, four_way);
        forest.root_count = flatten(forest);
        /* The first round opens a third of the walls, which then never need to be listed. */
        if (first && task_continue(carving->task))
            forest.wall_count = list_standing_walls(&carver, forest.walls, four_way);
        if (task_continue(carving->task))
            forest.wall_count = weigh_walls(&carver, forest, four_way);
    }
}

static void carve_any_grid(const Carving *carving, uint64_t key)
{
    const Grid *grid = carving->grid;
    /* After the first round every cell has a passage, so half as many walls as cells are open. */
    size_t most_walls = (size_t)grid->count * (grid->direction_count / 2) - grid->count / 2 + 1;
    Cell *memory = task_alloc(carving->task, 3 * (size_t)grid->size + most_walls, sizeof(Cell));
    if (!memory)
        return;
    Forest forest = {.key = key, .parent = memory};
    forest.lightest = forest.parent + grid->size;
    forest.roots = forest.lightest + grid->size;
    forest.walls = forest.roots + grid->size;
    if (grid_is_four_way(grid))
        carve(carving, forest, true);
    else
        carve(carving, forest, false);
    task_free(carving->task, memory);
}

static int compare_weights(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

/* Lightest first, as Kruskal's own method would open them. */
static void trace_tree(const Carving *carving, uint64_t key)
{
    const Grid *grid = carving->grid;
    uint32_t *weights = task_alloc(carving->task, grid->count, sizeof *weights);
    if (!weights)
        return;
    size_t count = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            if (grid_neighbor(grid, cell, direction) > cell)
                weights[count++] = weight_of(cell << 3 | direction, key);
        }
    }
    qsort(weights, count, sizeof *weights, compare_weights);
    for (size_t i = 0; i < count; i++) {
        Wall wall = wall_of(weights[i], key);
        trace_wall(carving->trace, EVENT_OPEN, wall >> 3, grid_neighbor(grid, wall >> 3, wall & 7));
    }
    task_free(carving->task, weights);
}

static bool generate(Carving *carving)
{
    const Grid *grid = carving->grid;
    uint64_t key = random_next(&carving->random);
    if (grid_is_four_way(grid) && MIN(grid->width, grid->height) >= LEAST_SIDE_BY_ROWS)
        kruskal_carve_by_rows(carving->task, grid, key);
    else
        carve_any_grid(carving, key);
    if (carving->trace && task_ok(carving->task))
        trace_tree(carving, key);
    return task_ok(carving->task);
}

const Generator generator_kruskal = {
    .name = "kruskal",
    .summary = HELP("An even texture of short branches that favours no direction."),
    .carve = generate,
    .entropy_per_corner = 1.78,
};
