/*
 * Breadth-first search. The queue holds steps, and a cell is tested when its step comes out. In a
 * maze nearly every step then leads somewhere new, so that test is easy to predict, and the steps
 * out of a cell can be queued without looking at where they lead.
 */
#include "solve/search.h"

/* For a set of four-way passages: what to add to a cell's own step to take each of them. */
typedef struct {
    Step deltas[16][4];
    uint8_t counts[16];
} Fan;

static void fan_create(const Grid *grid, Fan *fan)
{
    for (unsigned set = 0; set < 16; set++) {
        FOR_EACH_DIRECTION (direction, set)
            fan->deltas[set][fan->counts[set]++] = step_of(grid->offsets[direction], direction ^ 3);
    }
}

SPECIALIZED Step *queue_steps(const Search *search, const Fan *fan, Step *tail, Cell cell,
                              unsigned passages, bool four_way)
{
    if (four_way) {
        /* Always four, to need no branch; only the real ones are kept. */
        Step steps[4];
        for (size_t i = 0; i < 4; i++)
            steps[i] = step_of(cell, 0) + fan->deltas[passages][i];
        memcpy(tail, steps, sizeof steps);
        return tail + fan->counts[passages];
    }
    const Grid *grid = &search->maze->grid;
    FOR_EACH_DIRECTION (direction, passages) {
        Cell next = grid_neighbor(grid, cell, direction);
        *tail = step_of(next, grid_back(grid, cell, direction));
        tail += !search_has_visited(search, next);
    }
    return tail;
}

/* Moves the waiting steps to the front, so that the queue stays as small as the frontier. */
static bool make_room(Buffer *queue, const Step *head, const Step *tail)
{
    queue->size = (size_t)(tail - head) * sizeof(Step);
    memmove(queue->data, head, queue->size);
    return buffer_reserve(queue, queue->size + 256 * sizeof(Step)) != NULL;
}

/* Takes the search by value, so that its fields stay in registers. */
SPECIALIZED Cell spread(Search search, Buffer *queue, bool four_way)
{
    const uint8_t *open = search.maze->grid.open;
    Cell start = search.maze->start;
    Fan fan = {0};
    if (four_way)
        fan_create(&search.maze->grid, &fan);
    search_visit(&search, start, 0);
    Step *head = BUFFER_ITEMS(queue, Step);
    Step *tail = queue_steps(&search, &fan, head, start, open[start], four_way);

    for (size_t visits = 0; head < tail && make_room(queue, head, tail);) {
        head = BUFFER_ITEMS(queue, Step);
        tail = head + BUFFER_COUNT(queue, Step);
        const Step *full = head + queue->capacity / sizeof(Step) - MAX_DIRECTIONS;
        while (head < tail && tail < full) {
            Step step = *head++;
            Cell cell = step_cell(step);
            if (search_has_visited(&search, cell))
                continue;
            if (search_visit(&search, cell, step_back(step)) ||
                task_interrupted(search.task, ++visits))
                return search.reached;
            tail =
                queue_steps(&search, &fan, tail, cell, open[cell] ^ BIT(step_back(step)), four_way);
        }
    }
    return NO_CELL;
}

bool search_bfs(Search *search)
{
    Buffer queue = {.task = search->task};
    if (!buffer_reserve(&queue, 512 * sizeof(Step)))
        return false;
    search->reached = grid_is_four_way(&search->maze->grid) ? spread(*search, &queue, true)
                                                            : spread(*search, &queue, false);
    buffer_free(&queue);
    return task_ok(search->task);
}
