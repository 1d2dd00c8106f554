/*
 * Wilson's algorithm: from each cell outside the maze, walk at random until the maze is met, and
 * add that walk without its loops. Every spanning tree is equally likely.
 *
 * The walk is not stored. Each cell remembers only the direction in which it was last left, and
 * following those from the first cell skips the loops. The maze may begin as any one cell; the
 * middle is the one that the first walk finds soonest.
 */
#include "generate/cells/random_walk.h"

enum { IN_MAZE = 0xFF };

SPECIALIZED void carve(const Carving *carving, uint8_t *way_out, bool four_way)
{
    Carver carver = carver_of(carving);
    Walker walker = {0};
    size_t steps = 0;
    way_out[grid_middle(carving->grid)] = IN_MAZE;
    for (Cell first = 0; first < carver.grid.size; first++) {
        if (way_out[first] == IN_MAZE || !carver.grid.inside[first])
            continue;
        for (Cell cell = first; way_out[cell] != IN_MAZE;) {
            unsigned direction = walker_roll(&walker, &carver, cell, four_way);
            way_out[cell] = (uint8_t)direction;
            cell = walker_step(&carver, cell, direction, four_way);
            if (task_interrupted(carving->task, ++steps))
                return;
        }
        for (Cell cell = first; way_out[cell] != IN_MAZE;) {
            unsigned direction = way_out[cell];
            way_out[cell] = IN_MAZE;
            cell = carver_link(&carver, cell, direction, four_way);
        }
    }
}

static bool generate(Carving *carving)
{
    uint8_t *way_out = task_zalloc(carving->task, carving->grid->size, 1);
    if (!way_out)
        return false;
    if (walker_takes_shortcuts(carving))
        carve(carving, way_out, true);
    else
        carve(carving, way_out, false);
    task_free(carving->task, way_out);
    return task_ok(carving->task);
}

const Generator generator_wilson = {
    .name = "wilson",
    .summary =
        HELP("Every possible maze is equally likely; the quicker of the two unbiased algorithms."),
    .carve = generate,
    .entropy_per_corner = 1.75,
    .is_random_walk = true,
};
