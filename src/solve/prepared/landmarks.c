#include "solve/prepared/landmarks.h"

#include <math.h>

#define MOST_DISTANCES ((size_t)8 << 20)

static Waypoint root_of(uint32_t *regions, Waypoint waypoint)
{
    while (regions[waypoint] != waypoint)
        waypoint = regions[waypoint] = regions[regions[waypoint]];
    return waypoint;
}

/* Returns the first waypoint of the largest. */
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
 * For Dijkstra's algorithm. No hop is shorter than 1, so waypoints whose costs have the same whole
 * part can be settled in any order: a ring of lists takes the place of a heap.
 */
typedef struct {
    Waypoint waypoint;
    uint32_t next; /* in its list; 0 at the end */
} Waiting;

typedef struct {
    Task *task;
    const Waypoints *graph;
    uint32_t *lists;
    size_t ring_mask;
    Waiting *waiting; /* a place for each hop, since each is taken once */
    double *costs;
} Sounding;

static bool sounding_create(Task *task, const Waypoints *graph, Sounding *self)
{
    size_t hop_count = graph->first_hops[graph->count], ring = 2;
    for (const Hop *hop = graph->hops; hop < graph->hops + hop_count; hop++)
        while (ring < 2U + hop->straight + 2U * hop->diagonal)
            ring *= 2;
    *self = (Sounding){task,
                       graph,
                       task_zalloc(task, ring, sizeof(uint32_t)),
                       ring - 1,
                       task_alloc(task, hop_count + 2, sizeof(Waiting)),
                       task_alloc(task, graph->count, sizeof(double))};
    return task_ok(task);
}

/* Leaves each cost that it has settled negated, which no hop can then improve. */
static void sound_from(Sounding self, Waypoint origin)
{
    const Waypoints *graph = self.graph;
    for (Waypoint i = 0; i < graph->count; i++)
        self.costs[i] = HUGE_VAL;
    self.costs[origin] = 0;
    self.waiting[1] = (Waiting){origin, 0};
    self.lists[0] = 1;
    for (uint32_t whole = 0, added = 1, taken = 0; taken < added; whole++) {
        uint32_t *list = &self.lists[whole & self.ring_mask];
        for (; *list; *list = self.waiting[*list].next) {
            Waypoint from = self.waiting[*list].waypoint;
            double so_far = self.costs[from];
            if (task_interrupted(self.task, taken++))
                return;
            if (signbit(so_far))
                continue;
            self.costs[from] = -so_far;
            const Hop *end = graph->hops + graph->first_hops[from + 1];
            for (const Hop *hop = graph->hops + graph->first_hops[from]; hop < end; hop++) {
                double cost = so_far + waypoints_length(graph, *hop);
                if (cost >= self.costs[hop->to])
                    continue;
                uint32_t *later = &self.lists[(size_t)(int64_t)cost & self.ring_mask];
                self.costs[hop->to] = cost;
                self.waiting[++added] = (Waiting){hop->to, *later};
                *later = added;
                __builtin_prefetch(graph->hops + graph->first_hops[hop->to]);
            }
        }
    }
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
    char *room = task_alloc(task, graph->count * count * sizeof(double) + CACHE_LINE, 1);
    if (!room)
        return false;
    *self = (Landmarks){task_alloc(task, graph->count, sizeof *self->regions), count,
                        (void *)(room + -(uintptr_t)room % CACHE_LINE)};
    double *to_nearest = task_alloc(task, graph->count, sizeof *to_nearest);
    Sounding sounding;
    if (!sounding_create(task, graph, &sounding))
        return false;
    /* The first is at the top of the map, and each other as far from those before as it can be. */
    Waypoint next = find_regions(task, graph, self->regions);
    for (size_t landmark = 0; landmark < count && task_continue(task); landmark++) {
        double farthest = 0;
        sound_from(sounding, next);
        for (Waypoint i = 0; i < graph->count; i++) {
            double distance = MAX(-sounding.costs[i], 0);
            self->distances[i * count + landmark] = distance;
            to_nearest[i] = landmark ? MIN(to_nearest[i], distance) : distance;
            next = to_nearest[i] > farthest ? i : next;
            farthest = MAX(farthest, to_nearest[i]);
        }
    }
    task_free(task, sounding.waiting);
    task_free(task, sounding.costs);
    task_free(task, to_nearest);
    return task_ok(task);
}
