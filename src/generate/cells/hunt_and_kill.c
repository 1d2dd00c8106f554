/*
 * Hunt and kill: walk into random unvisited neighbours until stuck, then hunt for the first
 * unvisited cell that touches the maze, join it to the maze and walk on.
 *
 * The textbook scans the grid from the top for every hunt, which takes quadratic time. Here the
 * hunt follows an order in which every cell has an earlier neighbour: reading order in a plain
 * rectangle, and breadth-first order in any other grid. The first unvisited cell then always
 * touches the maze, so each hunt goes on from where the last one ended.
 */
#include "generate/cells/visited_set.h"
#include "grid/flood.h"

/* Without `order`, hunts in reading order. */
SPECIALIZED void carve(const Carving *carving, VisitedSet visited_set, const Cell *order,
                       bool four_way)
{
    const Grid *grid = &visited_set.carver.grid;
    Cell cell = order ? order[0] : 0;
    uint32_t hunted = 0;
    visited_visit(&visited_set, cell, four_way);
    while (visited_has_more(&visited_set, carving->task)) {
        uint64_t draw = visited_draw(&visited_set);
        if (visited_set.unvisited[cell]) {
            cell = visited_advance(&visited_set, cell, draw, four_way);
        } else {
            do {
                hunted++;
                cell = order ? order[hunted] : hunted;
            } while (grid->open[cell]);
            unsigned visited = grid->exits[cell] ^ visited_set.unvisited[cell];
            carver_link(&visited_set.carver, cell, carver_pick(visited, draw, four_way), four_way);
            visited_visit(&visited_set, cell, four_way);
        }
    }
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    VisitedSet visited_set;
    if (!visited_create(carving, &visited_set))
        return false;
    Flood flood = {.task = task};
    if (!grid_can(grid, GRID_HAS_FULL_ROWS) &&
        (!flood_create(task, grid, grid->exits, &flood) || !flood_from(&flood, grid_first(grid))))
        return false;
    if (grid_is_four_way(grid))
        carve(carving, visited_set, flood.order, true);
    else
        carve(carving, visited_set, flood.order, false);
    flood_free(&flood);
    return visited_finish(carving, &visited_set);
}

const Generator generator_hunt_and_kill = {
    .name = "hunt-and-kill",
    .summary = HELP("Winding corridors and the fewest dead ends, with a shorter solution than the "
                    "backtracker."),
    .carve = generate,
    .entropy_per_corner = 1.05,
};
