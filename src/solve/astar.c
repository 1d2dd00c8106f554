/* A*, and Dijkstra's algorithm, which is A* with an estimate of nothing. */
#include "solve/search.h"

#include "solve/frontier.h"

static inline void offer(Buffer *heap, Step step, Cost cost, Cost estimate)
{
    heap_push(heap, (Entry){cost + estimate, step, (uint32_t)(estimate >> 32)});
}

/* Keeps no cost for each cell: one may be offered several times, and the first to come out wins. */
static bool cross_even_ground(Search *search, Guide guide)
{
    const Grid grid = search->maze->grid;
    Cell start = search->maze->start;
    Buffer heap = {.task = search->task};
    offer(&heap, step_of(start, 0), 0, guide_estimate(&guide, start, grid_point(&grid, start)));
    for (size_t turn = 0; heap.size && !task_interrupted(search->task, turn); turn++) {
        Entry entry = heap_pop(&heap);
        Cell cell = step_cell(entry.item);
        if (search_has_visited(search, cell))
            continue;
        if (search_visit(search, cell, step_back(entry.item)))
            break;
        Point here = grid_point(&grid, cell);
        Cost cost = entry.total - guide_estimate(&guide, cell, here);
        FOR_EACH_DIRECTION (direction, search_unvisited(search, &grid, cell)) {
            Cell next = grid_neighbor(&grid, cell, direction);
            offer(&heap, step_of(next, grid_back(&grid, cell, direction)),
                  cost + cost_of_move(&grid, direction),
                  guide_estimate(&guide, next, compass_step(here, direction)));
        }
    }
    buffer_free(&heap);
    return task_ok(search->task);
}

static bool cross_terrain(Search *search, Guide guide)
{
    const Grid grid = search->maze->grid;
    const Terrain *terrain = search->maze->terrain;
    Frontier frontier;
    if (!frontier_begin(&frontier, search, guide, terrain->least))
        return false;
    for (Cell cell = 0; (cell = frontier_visit_next(&frontier)) != NO_CELL;) {
        Point here = grid_point(&grid, cell);
        FOR_EACH_DIRECTION (direction, search_unvisited(search, &grid, cell)) {
            Cell next = grid_neighbor(&grid, cell, direction);
            double move = terrain->costs[next] * cost_in_steps(cost_of_move(&grid, direction));
            frontier_offer(&frontier, step_of(next, grid_back(&grid, cell, direction)),
                           compass_step(here, direction), frontier.costs[cell] + move);
        }
    }
    return frontier_end(&frontier);
}

static bool search_cheapest(Search *search, Guide guide)
{
    return (cost_has_terrain(search->maze) ? cross_terrain : cross_even_ground)(search, guide);
}

bool search_astar(Search *search)
{
    return search_cheapest(search, guide_to_goals(search->maze));
}

bool search_dijkstra(Search *search)
{
    return search_cheapest(search, guide_nowhere(&search->maze->grid));
}
