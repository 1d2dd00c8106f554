/*
 * The Aldous-Broder algorithm: walk at random until every cell has been seen, and keep the passage
 * by which each was first entered. Every spanning tree is equally likely.
 *
 * There is no list of visited cells, since a cell has been seen exactly when it has a passage.
 */
#include "generate/cells/random_walk.h"

SPECIALIZED void carve(const Carving *carving, bool four_way)
{
    Carver carver = carver_of(carving);
    Walker walker = {0};
    Cell cell = grid_middle(carving->grid);
    size_t steps = 0;
    for (uint32_t left = carver.grid.count - 1; left > 0;) {
        unsigned direction = walker_roll(&walker, &carver, cell, four_way);
        Cell next = walker_step(&carver, cell, direction, four_way);
        if (RARELY(!carver.grid.open[next])) {
            carver_link(&carver, cell, direction, four_way);
            left--;
        }
        cell = next;
        if (task_interrupted(carving->task, ++steps))
            return;
    }
}

static bool generate(Carving *carving)
{
    if (walker_takes_shortcuts(carving))
        carve(carving, true);
    else
        carve(carving, false);
    return task_ok(carving->task);
}

const Generator generator_aldous_broder = {
    .name = "aldous-broder",
    .summary = HELP("Every possible maze is equally likely; a plain random walk, and slow."),
    .carve = generate,
    .entropy_per_corner = 1.75,
    .is_random_walk = true,
};
