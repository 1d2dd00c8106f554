#include "solve/prepared/landmarks.h"

#include "solve/queue.h"

#include <math.h>

#define MOST_DISTANCES ((size_t)8 << 20)

static Waypoint root_of(uint32_t *regions, Waypoint waypoint)
{
    while (regions[waypoint] != waypoint)
        waypoint = regions[waypoint] = regions[regions[waypoint]];
    return waypoint;
}

/* Labels the connected parts of the graph, by union-find. Returns a waypoint of the largest. */
static Waypoint find_regions(Task *task, const Waypoints *graph, uint32_t *regions)
{
    uint32_t *sizes = task_zalloc(task, graph->count, sizeof *sizes);
    for (Waypoint i = 0; i < graph->count; i++)
        regions[i] = i;
    for (Waypoint i = 0; i < graph->count && !task_interrupted(task, i); i++) {
        for (uint32_t hop = graph->first_hops[i]; hop < graph->first_hops[i + 1]; hop++) {
            Waypoint here = root_of(regions, i), there = root_of(regions, graph->hops[hop].to);
            regions[MAX(here, there)] = MIN(here, there);
        }
    }
    Waypoint largest = 0;
    for (Waypoint i = 0; sizes && i < graph->count; i++) {
        regions[i] = root_of(regions, i);
        largest = ++sizes[regions[i]] > sizes[largest] ? regions[i] : largest;
    }
    task_free(task, sizes);
    return largest;
}

/*
 * Dijkstra's search. No hop is shorter than 1, so waypoints whose costs have the same whole part
 * can be settled in any order. That part is the key, since the queue is quickest with many equal
 * ones. A settled cost is left negated, so that no hop can improve it.
 */
static void measure_from(const Waypoints *graph, Waypoint origin, Queue *queue, double *costs)
{
    for (Waypoint i = 0; i < graph->count; i++)
        costs[i] = HUGE_VAL;
    costs[origin] = 0;
    queue_clear(queue);
    queue_push(queue, 0, origin);
    for (size_t turn = 0; !queue_is_empty(queue) && !task_interrupted(queue->entries.task, turn);
         turn++) {
        Waypoint from = queue_pop(queue);
        double so_far = costs[from];
        if (signbit(so_far))
            continue;
        costs[from] = -so_far;
        const Hop *end = graph->hops + graph->first_hops[from + 1];
        for (const Hop *hop = graph->hops + graph->first_hops[from]; hop < end; hop++) {
            double cost = so_far + waypoints_length(graph, *hop);
            if (cost >= costs[hop->to])
                continue;
            costs[hop->to] = cost;
            queue_push(queue, (uint64_t)(int64_t)cost, hop->to);
            __builtin_prefetch(graph->hops + graph->first_hops[hop->to]);
        }
    }
}

/* Measuring from a landmark costs as much as a few searches, and each helps less than the last. */
static size_t count_for(size_t searches, size_t waypoints)
{
    size_t count = MIN((size_t)sqrt((double)searches / 6), MOST_LANDMARKS);
    count = waypoints ? MIN(count, MOST_DISTANCES / waypoints) : 0;
    return count - count % LANDMARKS_AT_ONCE;
}

bool landmarks_create(Task *task, const Waypoints *graph, size_t searches, Landmarks *self)
{
    size_t count = count_for(searches, graph->count);
    char *room = task_alloc(task, graph->count * count * sizeof(double) + CACHE_LINE, 1);
    if (!room)
        return false;
    *self = (Landmarks){task_alloc(task, graph->count, sizeof *self->regions), count,
                        (void *)(room + -(uintptr_t)room % CACHE_LINE)};
    double *to_nearest = task_alloc(task, graph->count, sizeof *to_nearest);
    double *costs = task_alloc(task, graph->count, sizeof *costs);
    Queue queue = {.entries.task = task};
    if (!task_ok(task))
        return false;
    /* The first is at the top of the map, and each other as far from those before as it can be. */
    Waypoint next = find_regions(task, graph, self->regions);
    for (size_t landmark = 0; landmark < count && task_continue(task); landmark++) {
        double farthest = 0;
        measure_from(graph, next, &queue, costs);
        for (Waypoint i = 0; i < graph->count; i++) {
            double distance = MAX(-costs[i], 0);
            self->distances[i * count + landmark] = distance;
            to_nearest[i] = landmark ? MIN(to_nearest[i], distance) : distance;
            next = to_nearest[i] > farthest ? i : next;
            farthest = MAX(farthest, to_nearest[i]);
        }
    }
    queue_free(&queue);
    task_free(task, costs);
    task_free(task, to_nearest);
    return task_ok(task);
}
