/*
 * Breadth-first search. The queue holds steps, each a cell and the direction back from it. Whether
 * a cell has been visited is tested when its step comes out of the queue, not when it goes in. In a
 * maze nearly every step leads somewhere new, so the CPU predicts that test well, and the steps out
 * of a cell can be queued without looking at where they lead.
 */
#include "solve/search.h"

/* For each set of open sides in a four-way grid: the steps through them, relative to the cell. */
typedef struct {
    Step deltas[16][4];
    uint8_t counts[16];
} StepTable;

static void step_table_create(const Grid *grid, StepTable *table)
{
    for (unsigned set = 0; set < 16; set++) {
        FOR_EACH_DIRECTION (direction, set)
            table->deltas[set][table->counts[set]++] =
                step_of(grid->offsets[direction], direction ^ 3);
    }
}

SPECIALIZED Step *queue_steps(const Search *search, const StepTable *table, Step *tail, Cell cell,
                              unsigned passages, bool four_way)
{
    if (four_way) {
        /* Writing all four needs no branch; the tail moves past only the real ones. */
        Step steps[4];
        for (size_t i = 0; i < 4; i++)
            steps[i] = step_of(cell, 0) + table->deltas[passages][i];
        memcpy(tail, steps, sizeof steps);
        return tail + table->counts[passages];
    }
    const Grid *grid = &search->maze->grid;
    FOR_EACH_DIRECTION (direction, passages) {
        Cell next = grid_neighbor(grid, cell, direction);
        *tail = step_of(next, grid_back(grid, cell, direction));
        tail += !search_has_visited(search, next);
    }
    return tail;
}

/* Moves the waiting steps to the front, so that the buffer stays as small as the frontier. */
static bool make_room(Buffer *queue, const Step *head, const Step *tail)
{
    queue->size = (size_t)(tail - head) * sizeof(Step);
    memmove(queue->data, head, queue->size);
    return buffer_reserve(queue, queue->size + 256 * sizeof(Step)) != NULL;
}

/* Takes the search by value, so that its fields stay in registers. */
SPECIALIZED Cell spread(Search search, Buffer *queue, size_t *work, bool four_way)
{
    const uint8_t *open = search.maze->grid.open;
    Cell start = search.maze->start;
    StepTable table = {0};
    if (four_way)
        step_table_create(&search.maze->grid, &table);
    search_visit(&search, start, 0);
    Step *head = BUFFER_ITEMS(queue, Step);
    Step *tail = queue_steps(&search, &table, head, start, open[start], four_way);

    size_t visits = 0;
    while (head < tail && make_room(queue, head, tail)) {
        head = BUFFER_ITEMS(queue, Step);
        tail = head + BUFFER_COUNT(queue, Step);
        const Step *full = head + queue->capacity / sizeof(Step) - MAX_DIRECTIONS;
        while (head < tail && tail < full) {
            Step step = *head++;
            Cell cell = step_cell(step);
            if (search_has_visited(&search, cell))
                continue;
            if (search_visit(&search, cell, step_back(step)) ||
                task_interrupted(search.task, ++visits)) {
                *work = visits;
                return search.reached;
            }
            tail = queue_steps(&search, &table, tail, cell, open[cell] ^ BIT(step_back(step)),
                               four_way);
        }
    }
    *work = visits;
    return NO_CELL;
}

bool search_bfs(Search *search)
{
    Buffer queue = {.task = search->task};
    if (!buffer_reserve(&queue, 512 * sizeof(Step)))
        return false;
    search->reached = grid_is_four_way(&search->maze->grid)
                          ? spread(*search, &queue, &search->work, true)
                          : spread(*search, &queue, &search->work, false);
    buffer_free(&queue);
    return task_ok(search->task);
}
