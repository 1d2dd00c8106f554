/*
 * All the landmarks are placed first, by a rough and cheap measure. Their true distances, which are
 * most of the work, can then be found on several cores at once.
 */
#include "solve/prepared/landmarks.h"

#include "base/team.h"
#include "solve/queue.h"

#include <math.h>

#define UNREACHED UINT32_MAX

typedef struct {
    Task *task;
    const Network *network;
    Landmarks *landmarks;
    uint32_t *hops; /* for each node: the fewest links to it from any origin so far */
    Node *order;    /* the nodes that the last origin came nearest to */
    Node nodes[MOST_LANDMARKS];
} Placing;

/*
 * A breadth-first search that stops where an earlier origin is as near. Returns its nodes' count.
 */
static uint32_t spread_from(const Placing *self, Node origin)
{
    const Network *network = self->network;
    uint32_t *hops = self->hops, count = 1;
    hops[origin] = 0;
    self->order[0] = origin;
    for (uint32_t i = 0; i < count && !task_interrupted(self->task, i); i++) {
        Node from = self->order[i];
        uint32_t farther = hops[from] + 1, end = network->first_links[from + 1];
        for (uint32_t link = network->first_links[from]; link < end; link++) {
            Node to = network->links[link].to;
            self->order[count] = to;
            count += farther < hops[to];
            hops[to] = MIN(hops[to], farther);
        }
    }
    return count;
}

/* Labels each region with its first node, and returns the label of the largest. */
static Node find_regions(const Placing *self)
{
    Node largest = 0;
    uint32_t most = 0;
    memset(self->hops, 0xFF, self->network->count * sizeof *self->hops);
    for (Node first = 0; first < self->network->count && task_ok(self->task); first++) {
        uint32_t count = self->hops[first] == UNREACHED ? spread_from(self, first) : 0;
        for (uint32_t i = 0; i < count; i++)
            self->landmarks->regions[self->order[i]] = first;
        largest = count > most ? first : largest;
        most = MAX(most, count);
    }
    return largest;
}

static bool has_distances_to_it(const Landmarks *landmarks, size_t landmark)
{
    return landmarks->is_one_way && landmark % 2;
}

/* A landmark helps with the paths that lead towards it or away, so it is best at the map's edge. */
static float weight_of(const Grid *grid, Cell cell)
{
    Point at = grid_point(grid, cell);
    float across = ((float)at.x + 0.5F) / (float)grid->width - 0.5F;
    float down = ((float)at.y + 0.5F) / (float)grid->height - 0.5F;
    float outwards = MAX(across * across, down * down);
    return outwards * outwards * outwards;
}

/* The first is at the top of the map, and each other far from those before. */
static void place(Placing *self)
{
    const Network *network = self->network;
    Node region = self->nodes[0] = find_regions(self);
    float *weights =
        self->landmarks->count ? task_alloc(self->task, network->count, sizeof(float)) : NULL;
    if (!weights || !task_ok(self->task))
        return;
    for (Node i = 0; i < network->count; i++)
        weights[i] =
            self->landmarks->regions[i] == region ? weight_of(network->grid, network->cells[i]) : 0;
    for (size_t landmark = 1; landmark < self->landmarks->count && task_continue(self->task);
         landmark++) {
        if (has_distances_to_it(self->landmarks, landmark)) {
            self->nodes[landmark] = self->nodes[landmark - 1];
            continue;
        }
        Node next = region;
        float best = 0;
        for (Node i = 0; i < network->count; i++) {
            float score = weights[i] * (float)self->hops[i];
            if (RARELY(score > best)) {
                best = score;
                next = i;
            }
        }
        spread_from(self, self->nodes[landmark] = next);
    }
    task_free(self->task, weights);
}

/*
 * Never more than the true sum, if `distance` is the larger of the two. Distances that were rounded
 * up would differ by more than the way between their nodes, and the estimate would be too high.
 */
static inline double add_rounding_down(double distance, double length)
{
    double sum = distance + length;
    return RARELY(sum - distance > length) ? sum - fabs(sum) * 0x1p-52 : sum;
}

/*
 * Dijkstra's search. Nodes whose costs are less than a step apart can be visited in any order, so
 * the key is a whole number of steps: the queue is quickest with many equal keys. The cost of a
 * node that has been visited is left negated.
 */
SPECIALIZED void measure_from(const Network *network, Node origin, const double *back_lengths,
                              Queue *queue, double *costs)
{
    double steps_in_one = 1 / network->least_step;
    for (Node i = 0; i < network->count; i++)
        costs[i] = HUGE_VAL;
    costs[origin] = 0;
    queue_push(queue, 0, origin);
    for (size_t turn = 0; !queue_is_empty(queue) && !task_interrupted(queue->entries.task, turn);
         turn++) {
        Node from = queue_pop(queue);
        double so_far = costs[from];
        if (signbit(so_far))
            continue;
        costs[from] = -so_far;
        for (uint32_t i = network->first_links[from], end = network->first_links[from + 1]; i < end;
             i++) {
            Link link = network->links[i];
            double cost = add_rounding_down(so_far, back_lengths ? back_lengths[i] : link.length);
            if (cost >= fabs(costs[link.to]))
                continue;
            costs[link.to] = cost;
            queue_push(queue, (uint64_t)(int64_t)(cost * steps_in_one), link.to);
            network_prefetch_links(network, link.to);
        }
    }
}

static void measure_landmark(void *context, Member *member, size_t landmark)
{
    const Placing *self = context;
    const Network *network = self->network;
    const Landmarks *landmarks = self->landmarks;
    if (!member->own && !(member->own = task_alloc(&member->task, network->count, sizeof(double))))
        return;
    double *costs = member->own;
    Queue queue = {.entries.task = &member->task};
    if (has_distances_to_it(landmarks, landmark))
        measure_from(network, self->nodes[landmark], network->back_lengths, &queue, costs);
    else
        measure_from(network, self->nodes[landmark], NULL, &queue, costs);
    queue_free(&queue);
    for (Node i = 0; i < network->count; i++)
        landmarks->distances[i * landmarks->count + landmark] = MAX(-costs[i], 0);
}

/* Measuring from a landmark costs as much as a few searches, and each helps less than the last. */
static size_t count_for(const Network *network, size_t searches)
{
    size_t count = (size_t)sqrt((double)searches / 6) * (network->back_lengths ? 2 : 1);
    count = network->count ? MIN(MIN(count, MOST_LANDMARKS), MOST_DISTANCES / network->count) : 0;
    return count - count % LANDMARKS_AT_ONCE;
}

bool landmarks_create(Task *task, const Network *network, size_t searches, Landmarks *self)
{
    size_t nodes = network->count, count = count_for(network, searches);
    char *room = task_alloc(task, nodes * count * sizeof(double) + CACHE_LINE, 1);
    if (!room)
        return false;
    *self =
        (Landmarks){task_alloc(task, nodes, sizeof *self->regions), count,
                    network->back_lengths != NULL, (void *)(room + -(uintptr_t)room % CACHE_LINE)};
    Placing placing = {task, network, self, task_alloc(task, nodes, sizeof(uint32_t)),
                       task_alloc(task, nodes + 1, sizeof(Node))};
    if (!task_ok(task))
        return false;
    place(&placing);
    task_free(task, placing.hops);
    task_free(task, placing.order);
    Team team;
    if (!task_ok(task) || !team_begin(&team, task, count))
        return false;
    team_run(&team, count, measure_landmark, &placing);
    return team_end(&team);
}

void landmarks_aim(const Landmarks *landmarks, const Link *links, size_t count, GoalDistances *goal)
{
    for (size_t landmark = 0; landmark < landmarks->count; landmark++) {
        double low = HUGE_VAL, high = -HUGE_VAL;
        for (const Link *link = links; link < links + count; link++) {
            double distance = landmarks_of(landmarks, link->to)[landmark];
            low = MIN(low, add_rounding_down(distance, link->length));
            high = MAX(high, -add_rounding_down(-distance, link->length));
        }
        bool is_to_it = has_distances_to_it(landmarks, landmark);
        goal->low[landmark] = is_to_it ? -HUGE_VAL : low;
        goal->high[landmark] = is_to_it || !landmarks->is_one_way ? high : HUGE_VAL;
    }
}
