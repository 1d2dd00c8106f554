#include "engine/batch/repeat_estimate.h"

#include <math.h>

/* No batch is long enough to repeat a maze that has more. */
#define MOST_CELLS 400

/* A low estimate of the randomness in a maze: so many bits for each wall that is left standing,
 * unless the generator states more, or for each tile. */
#define BITS_A_SPARE_WALL 0.87
#define BITS_A_TILE 0.3

/* Few small mazes are good puzzles, so those repeat sooner. */
#define BITS_A_PUZZLE_WALL 0.6

static double bits_of_chance(const Generator *generator, const Grid *grid)
{
    if (!grid_can(grid, GRID_HAS_THIN_WALLS))
        return BITS_A_TILE * grid->size;
    unsigned sides = 0;
    for (Cell cell = 0; cell < grid->size; cell++)
        sides += bits_count(grid->exits[cell]);
    double variety = grid_can(grid, GRID_HAS_FULL_ROWS) ? generator->entropy_per_corner : 0;
    variety = generator->misleads ? BITS_A_PUZZLE_WALL : MAX(variety, BITS_A_SPARE_WALL);
    return variety * (sides / 2.0 - grid->count + 1);
}

bool repeats_are_likely(Task *task, const Recipe *recipe, uint64_t count)
{
    Layout layout = recipe_layout(recipe);
    /* Each seed has a mesh of its own. */
    if (count < 2 || layout_can(layout, GRID_HAS_MESH) || layout_size(layout) > MOST_CELLS)
        return false;
    Task part;
    Grid grid;
    task_begin_part(&part, task);
    /* The birthday problem: n mazes make n * n / 2 pairs, any of which may be the same. */
    bool is_short = grid_create(&part, &grid,
                                recipe->generator->tiles ? layout : recipe_carved_layout(recipe)) &&
                    2 * log2((double)count) - 1 > bits_of_chance(recipe->generator, &grid);
    return task_end_part(&part, task) && is_short;
}
