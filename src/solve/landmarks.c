#include "solve/landmarks.h"

#include "solve/heap.h"

#include <math.h>

#define MOST_DISTANCES ((size_t)8 << 20)

static Waypoint root_of(uint32_t *regions, Waypoint waypoint)
{
    while (regions[waypoint] != waypoint)
        waypoint = regions[waypoint] = regions[regions[waypoint]];
    return waypoint;
}

/* Returns a waypoint of the largest. */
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

/* Dijkstra's algorithm. Returns the farthest waypoint. */
static Waypoint measure_from(const Waypoints *graph, Waypoint origin, Buffer *heap, double *costs)
{
    Waypoint farthest = origin;
    for (Waypoint i = 0; i < graph->count; i++)
        costs[i] = HUGE_VAL;
    costs[origin] = 0;
    heap_push(heap, heap_entry(0, 0, origin));
    for (size_t turn = 0; heap->size && !task_interrupted(heap->task, turn); turn++) {
        Entry entry = heap_pop(heap);
        if (entry.total > heap_key(costs[entry.item]))
            continue;
        farthest = entry.item;
        for (uint32_t i = graph->first_hops[farthest]; i < graph->first_hops[farthest + 1]; i++) {
            Hop hop = graph->hops[i];
            double cost = costs[farthest] + waypoints_length(graph, hop);
            if (cost < costs[hop.to]) {
                costs[hop.to] = cost;
                heap_push(heap, heap_entry(cost, 0, hop.to));
            }
        }
    }
    return farthest;
}

/* A landmark costs a few searches, and each further one saves less than the last. */
static size_t count_for(size_t searches, size_t waypoints)
{
    size_t count = MIN((size_t)sqrt((double)searches / 6), MOST_LANDMARKS);
    count = waypoints ? MIN(count, MOST_DISTANCES / waypoints) : 0;
    return count - count % LANDMARKS_AT_ONCE;
}

bool landmarks_create(Task *task, const Waypoints *graph, size_t searches, Landmarks *self)
{
    size_t count = count_for(searches, graph->count);
    *self = (Landmarks){task_alloc(task, graph->count, sizeof *self->regions), count,
                        task_alloc(task, graph->count, count * sizeof(double))};
    double *costs = task_alloc(task, graph->count, sizeof *costs);
    double *to_nearest = task_alloc(task, graph->count, sizeof *to_nearest);
    Buffer heap = {.task = task};
    if (!task_ok(task))
        return false;
    Waypoint next = find_regions(task, graph, self->regions);
    next = count ? measure_from(graph, next, &heap, costs) : next;
    /* Each goes as far from those before it as it can. */
    for (size_t landmark = 0; landmark < count && task_continue(task); landmark++) {
        double farthest = 0;
        measure_from(graph, next, &heap, costs);
        for (Waypoint i = 0; i < graph->count; i++) {
            double distance = costs[i] < HUGE_VAL ? costs[i] : 0;
            self->distances[i * count + landmark] = distance;
            to_nearest[i] = landmark ? MIN(to_nearest[i], distance) : distance;
            next = to_nearest[i] > farthest ? i : next;
            farthest = MAX(farthest, to_nearest[i]);
        }
    }
    buffer_free(&heap);
    task_free(task, costs);
    task_free(task, to_nearest);
    return task_ok(task);
}
