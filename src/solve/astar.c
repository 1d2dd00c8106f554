/* A*, and Dijkstra's algorithm, which is A* with an estimate of nothing. */
#include "solve/search.h"

#include <stdlib.h>

/* Costs are fixed-point, so that equal ways tie exactly. 100 million diagonals still fit. */
#define STRAIGHT (UINT64_C(1) << 36)
#define SQRT2 UINT64_C(97184015999)

typedef struct {
    uint64_t total; /* the cost so far and the estimate */
    Step step;
    uint32_t nearness; /* a coarse estimate: of equal totals, the nearest to a goal goes first */
} Entry;

typedef struct {
    const Maze *maze;
    bool guided;
    uint64_t diagonal_cost;
    Point least, most; /* the corners of a box around the goals */
} Estimator;

static bool goes_before(Entry a, Entry b)
{
    return a.total != b.total ? a.total < b.total : a.nearness < b.nearness;
}

static void heap_push(Buffer *heap, Entry entry)
{
    if (!buffer_append(heap, &entry, sizeof entry))
        return;
    Entry *entries = BUFFER_ITEMS(heap, Entry);
    size_t at = BUFFER_COUNT(heap, Entry) - 1;
    for (; at > 0 && goes_before(entry, entries[(at - 1) / 2]); at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
}

static Entry heap_pop(Buffer *heap)
{
    Entry *entries = BUFFER_ITEMS(heap, Entry);
    heap->size -= sizeof(Entry);
    size_t count = BUFFER_COUNT(heap, Entry), at = 0;
    Entry first = entries[0], last = entries[count];
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && goes_before(entries[child + 1], entries[child]);
        if (!goes_before(entries[child], last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
}

static Estimator estimator_for(const Maze *maze, bool guided)
{
    Estimator estimator = {maze,
                           guided,
                           rule_is_weighted(maze->rule) ? SQRT2 : STRAIGHT,
                           {INT32_MAX, INT32_MAX},
                           {0, 0}};
    for (uint32_t i = 0; i < maze->goal_count; i++) {
        Point goal = grid_point(&maze->grid, maze->goals[i]);
        estimator.least = (Point){MIN(estimator.least.x, goal.x), MIN(estimator.least.y, goal.y)};
        estimator.most = (Point){MAX(estimator.most.x, goal.x), MAX(estimator.most.y, goal.y)};
    }
    return estimator;
}

/* The cost to the goals' box if there were no walls; one move never lowers it by more than it
 * costs. */
static uint64_t estimate(const Estimator *estimator, Cell cell)
{
    if (!estimator->guided)
        return 0;
    const Grid *grid = &estimator->maze->grid;
    Point at = grid_point(grid, cell);
    uint64_t across = (uint64_t)abs(at.x - CLAMP(at.x, estimator->least.x, estimator->most.x));
    uint64_t down = (uint64_t)abs(at.y - CLAMP(at.y, estimator->least.y, estimator->most.y));
    if (grid->row_starts) /* x means something else in each ring */
        return down * STRAIGHT;
    if (grid_is_four_way(grid))
        return (across + down) * STRAIGHT;
    uint64_t diagonals = MIN(across, down);
    return (MAX(across, down) - diagonals) * STRAIGHT + diagonals * estimator->diagonal_cost;
}

static void offer(Buffer *heap, const Estimator *estimator, Step step, uint64_t cost)
{
    uint64_t rest = estimate(estimator, step_cell(step));
    heap_push(heap, (Entry){cost + rest, step, (uint32_t)(rest >> 32)});
}

static bool search_cheapest(Search *search, bool guided)
{
    const Grid *grid = &search->maze->grid;
    Estimator estimator = estimator_for(search->maze, guided);
    Buffer heap = {.task = search->task};
    offer(&heap, &estimator, step_of(search->maze->start, 0), 0);
    for (size_t turn = 0; heap.size && !task_interrupted(search->task, turn); turn++) {
        Entry entry = heap_pop(&heap);
        Cell cell = step_cell(entry.step);
        if (search_has_visited(search, cell))
            continue;
        if (search_visit(search, cell, step_back(entry.step)))
            break;
        uint64_t cost = entry.total - estimate(&estimator, cell);
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (!search_has_visited(search, next))
                offer(&heap, &estimator, step_of(next, grid_back(grid, cell, direction)),
                      cost + (direction > NORTH ? estimator.diagonal_cost : STRAIGHT));
        }
    }
    buffer_free(&heap);
    return task_ok(search->task);
}

bool search_astar(Search *search)
{
    return search_cheapest(search, true);
}

bool search_dijkstra(Search *search)
{
    return search_cheapest(search, false);
}
