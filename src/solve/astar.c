/* A*, and Dijkstra's algorithm, which is A* with an estimate of nothing. */
#include "solve/search.h"

#include "grid/cost.h"

typedef struct {
    Cost total; /* the cost so far and the estimate */
    Step step;
    uint32_t nearness; /* a coarse estimate: of equal totals, the nearest to a goal goes first */
} Entry;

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

/* Without goals, the search is not guided. */
static Cost estimate(const Grid *grid, const GoalBox *goals, Cell cell)
{
    return goals ? cost_lower_bound(grid, cell, goals) : 0;
}

static void offer(Buffer *heap, const Grid *grid, const GoalBox *goals, Step step, Cost cost)
{
    Cost rest = estimate(grid, goals, step_cell(step));
    heap_push(heap, (Entry){cost + rest, step, (uint32_t)(rest >> 32)});
}

static bool search_cheapest(Search *search, const GoalBox *goals)
{
    const Grid *grid = &search->maze->grid;
    Buffer heap = {.task = search->task};
    offer(&heap, grid, goals, step_of(search->maze->start, 0), 0);
    for (size_t turn = 0; heap.size && !task_interrupted(search->task, turn); turn++) {
        Entry entry = heap_pop(&heap);
        Cell cell = step_cell(entry.step);
        if (search_has_visited(search, cell))
            continue;
        if (search_visit(search, cell, step_back(entry.step)))
            break;
        Cost cost = entry.total - estimate(grid, goals, cell);
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (!search_has_visited(search, next))
                offer(&heap, grid, goals, step_of(next, grid_back(grid, cell, direction)),
                      cost + cost_of_move(grid, direction));
        }
    }
    buffer_free(&heap);
    return task_ok(search->task);
}

bool search_astar(Search *search)
{
    GoalBox goals = cost_goal_box(search->maze);
    return search_cheapest(search, &goals);
}

bool search_dijkstra(Search *search)
{
    return search_cheapest(search, NULL);
}
