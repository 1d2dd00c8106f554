/* Dijkstra's search. Steps cost more near a wall, so the line keeps to the middle of a corridor. */
#include "read/photo/pixel_search.h"

#include "solve/queue.h"

enum { SIDES = 4, NEIGHBORS = 8, CLEARANCES = 1024 };

typedef struct {
    const TollMap *map;
    ptrdiff_t offsets[NEIGHBORS];
    uint8_t weights[CLEARANCES];
    Queue queue;     /* of pixels */
    uint64_t *costs; /* 0 until a pixel is reached */
    uint8_t *ways;   /* the last step to each */
} PixelSearch;

static void weigh_clearances(PixelSearch *search)
{
    enum { FLAT = 4, STEEPEST = 200 };
    for (size_t i = 0; i < CLEARANCES; i++) {
        double nearness = fmax(search->map->corridor / 2 * STRAIGHT / fmax((double)i, 1), 0.6);
        search->weights[i] = (uint8_t)fmin(FLAT * (1 + 2 * nearness * nearness), STEEPEST);
    }
}

static void spread_from(PixelSearch *search, size_t at)
{
    const TollMap *map = search->map;
    const uint16_t *clearance = map->clearance->steps;
    /* Beside a wall, a diagonal step could slip through it. */
    for (size_t way = 0; way < (clearance[at] > STRAIGHT ? NEIGHBORS : SIDES); way++) {
        size_t next = at + (size_t)search->offsets[way];
        uint64_t weight = search->weights[MIN(clearance[next], CLEARANCES - 1)] +
                          (UINT64_C(1) << map->tolls.values[next]);
        uint64_t cost = search->costs[at] + weight * (way < SIDES ? STRAIGHT : DIAGONAL);
        if (map->barred.values[next] || (search->costs[next] && cost >= search->costs[next]))
            continue;
        search->costs[next] = cost;
        search->ways[next] = (uint8_t)way;
        queue_push(&search->queue, cost, (uint32_t)next);
    }
}

static void trace_back(const PixelSearch *search, size_t from, size_t to, Buffer *spots)
{
    size_t count = 1;
    for (size_t at = to; at != from; at -= (size_t)search->offsets[search->ways[at]])
        count++;
    char *room = buffer_reserve(spots, count * sizeof(Spot));
    if (!room)
        return;
    buffer_commit(spots, room + count * sizeof(Spot));
    for (size_t at = to; count--; at -= (size_t)search->offsets[search->ways[at]]) {
        Spot spot = plane_spot(search->map->tolls, at);
        memcpy(room + count * sizeof spot, &spot, sizeof spot);
    }
}

bool pixel_search(const TollMap *map, size_t from, Plane targets, Buffer *spots)
{
    Task *task = spots->task;
    ptrdiff_t row = map->tolls.width;
    PixelSearch search = {map,
                          {1, -1, row, -row, 1 + row, 1 - row, row - 1, -1 - row},
                          .queue.entries.task = task,
                          .costs = task_zalloc(task, plane_size(targets), sizeof(uint64_t)),
                          .ways = task_zalloc(task, plane_size(targets), 1)};
    if (!search.costs || !search.ways)
        return false;
    weigh_clearances(&search);
    search.costs[from] = 1;
    queue_push(&search.queue, 1, (uint32_t)from);
    for (size_t steps = 0; !queue_is_empty(&search.queue) && !task_interrupted(task, steps);
         steps++) {
        size_t at = queue_pop(&search.queue);
        if (targets.values[at]) {
            trace_back(&search, from, at, spots);
            break;
        }
        if (search.queue.last_key == search.costs[at])
            spread_from(&search, at);
    }
    queue_free(&search.queue);
    task_free(task, search.costs);
    task_free(task, search.ways);
    return task_ok(task);
}
