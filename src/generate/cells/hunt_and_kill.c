/*
 * Walk until stuck, then hunt for the first unvisited cell, join it to the maze and walk on.
 *
 * The hunt follows an order in which every cell has an earlier neighbour. So the first unvisited
 * cell always touches the maze, and the hunt never has to look at a cell twice.
 */
#include "generate/cells/visited_set.h"
#include "grid/flood.h"

/* Without `order`, hunts in reading order. */
SPECIALIZED void carve(const Carving *carving, VisitedSet set, const Cell *order, bool four_way)
{
    const Grid *grid = &set.carver.grid;
    Cell cell = order ? order[0] : 0;
    uint32_t hunted = 0;
    visited_visit(&set, cell, four_way);
    while (visited_goes_on(&set, carving->task)) {
        uint64_t draw = visited_draw(&set);
        if (set.around[cell]) {
            cell = visited_advance(&set, cell, draw, four_way);
        } else {
            do {
                hunted++;
                cell = order ? order[hunted] : hunted;
            } while (grid->open[cell]);
            unsigned visited = grid->exits[cell] ^ set.around[cell];
            carver_link(&set.carver, cell, carver_pick(visited, draw, four_way), four_way);
            visited_visit(&set, cell, four_way);
        }
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    VisitedSet set;
    if (!visited_create(carving, &set))
        return false;
    Flood flood = {.task = task};
    if (!grid_can(grid, GRID_HAS_FULL_ROWS) &&
        (!flood_create(task, grid, grid->exits, &flood) || !flood_from(&flood, grid_first(grid))))
        return false;
    if (grid_is_four_way(grid))
        carve(carving, set, flood.order, true);
    else
        carve(carving, set, flood.order, false);
    flood_free(&flood);
    return visited_finish(carving, &set);
}

const Generator generator_hunt_and_kill = {
    .name = "hunt-and-kill",
    .summary =
        "Winding corridors and the fewest dead ends, with a shorter solution than the backtracker.",
    .carve = generate,
    .entropy_per_corner = 1.05,
};
