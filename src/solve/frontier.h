/* For a best-first search: the cells that have been reached but not visited, and at what cost. */
#pragma once

#include "grid/cost.h"
#include "solve/queue.h"
#include "solve/search.h"

enum { MARK_REACHED = MARK_OWN };

typedef struct {
    Search *search;
    Heuristic heuristic;
    double scale;  /* for the estimates: the least cost of any cell */
    double *costs; /* of the cells that have been reached */
    Queue queue;
} Frontier;

/*
 * Queues a cell if this is the cheapest way to it so far, and returns whether it is. `at` is its
 * point, as for heuristic_estimate.
 */
SPECIALIZED bool frontier_offer(Frontier *frontier, Step step, Point at, double cost)
{
    Cell cell = step_cell(step);
    uint8_t *mark = &frontier->search->marks[cell];
    if (*mark & MARK_REACHED && frontier->costs[cell] <= cost)
        return false;
    *mark = (uint8_t)((*mark & ~(unsigned)MARK_BACK) | MARK_REACHED | step_back(step));
    frontier->costs[cell] = cost;
    double estimate =
        cost_in_steps(heuristic_estimate(&frontier->heuristic, cell, at)) * frontier->scale;
    queue_push(&frontier->queue, queue_key_of(cost + estimate), cell);
    return true;
}

/* Begins with the maze's start. */
static inline bool frontier_begin(Frontier *frontier, Search *search, Heuristic heuristic,
                                  double scale)
{
    const Maze *maze = search->maze;
    *frontier = (Frontier){search, heuristic, scale,
                           task_alloc(search->task, maze->grid.size, sizeof(double)),
                           .queue.entries.task = search->task};
    return frontier->costs && frontier_offer(frontier, step_of(maze->start, 0),
                                             grid_point(&maze->grid, maze->start), 0);
}

/* Visits the most promising cell and returns it; NO_CELL once the search is over. */
SPECIALIZED Cell frontier_visit_next(Frontier *frontier)
{
    Search *search = frontier->search;
    while (!queue_is_empty(&frontier->queue) && !task_interrupted(search->task, search->work++)) {
        Cell cell = queue_pop(&frontier->queue);
        if (!search_has_visited(search, cell))
            return search_visit(search, cell, 0) ? NO_CELL : cell;
    }
    return NO_CELL;
}

static inline bool frontier_end(Frontier *frontier)
{
    queue_free(&frontier->queue);
    task_free(frontier->search->task, frontier->costs);
    return task_ok(frontier->search->task);
}
