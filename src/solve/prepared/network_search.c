/* The estimate is the greater of the distance over open ground and the landmarks' bound. */
#include "solve/prepared/network_search.h"

bool network_search_create(Task *task, const Network *network, const Landmarks *landmarks,
                           NetworkSearch *self)
{
    *self = (NetworkSearch){network, landmarks,
                            .states = task_alloc(task, network->count, sizeof(NodeState))};
    self->queue.entries = self->start_links = self->goal_links = (Buffer){.task = task};
    for (Node i = 0; self->states && i < network->count; i++) {
        Point point = grid_point(network->grid, network->cells[i]);
        self->states[i] = (NodeState){point.x, point.y};
    }
    return self->states != NULL;
}

static void aim_at(NetworkSearch *self, Cell goal)
{
    const Grid *grid = self->network->grid;
    const Link *links = BUFFER_ITEMS(&self->goal_links, Link);
    size_t count = BUFFER_COUNT(&self->goal_links, Link);
    self->heuristic = heuristic_to_cells(grid, &goal, 1);
    if (!self->heuristic.is_flat) /* it would cost more than it adds to the landmarks */
        self->heuristic = heuristic_nowhere(grid);
    landmarks_aim(self->landmarks, links, count, &self->goal);
    for (size_t i = 0; i < count; i++)
        self->states[links[i].to].sees_goal = self->number;
}

SPECIALIZED void follow(NetworkSearch *self, Node from, double so_far, const Link *link)
{
    NodeState *state = &self->states[link->to];
    double cost = so_far + link->length;
    if (state->search == self->number && state->cost <= cost)
        return;
    double straight =
        cost_in_steps(heuristic_estimate(&self->heuristic, NO_CELL, (Point){state->x, state->y})) *
        self->network->least_step;
    double around = landmarks_estimate(self->landmarks, link->to, &self->goal);
    state->search = self->number;
    state->parent = from;
    state->onward = link->onward;
    state->cost = cost;
    queue_push(&self->queue, queue_key_of(cost + MAX(straight, around)), link->to);
}

static inline void visit(NetworkSearch *self, Node node, NodeState *state)
{
    enum { AT_ONCE = 16 };
    const Network *network = self->network;
    const Link *link = network->links + network->first_links[node];
    const Link *end = network->links + network->first_links[node + 1];
    unsigned onward = state->onward;
    state->onward = 0;
    while (link < end) {
        /*
         * First picks the links that lead onward, without a branch. Then prefetches for all of them
         * together, since each is likely to miss the cache.
         */
        const Link *kept[AT_ONCE];
        size_t count = 0;
        for (; link < end && count < AT_ONCE; link++) {
            kept[count] = link;
            count += (onward & link->way) != 0;
        }
        for (size_t i = 0; i < count; i++) {
            __builtin_prefetch(&self->states[kept[i]->to]);
            network_prefetch_links(network, kept[i]->to);
            landmarks_prefetch(self->landmarks, kept[i]->to);
        }
        for (size_t i = 0; i < count; i++)
            follow(self, node, state->cost, kept[i]);
    }
}

static double length_to_goal(const NetworkSearch *self, Node node)
{
    const Link *link = BUFFER_ITEMS(&self->goal_links, Link);
    while (link->to != node)
        link++;
    return link->length;
}

Node network_search_run(NetworkSearch *self, Cell goal, double *cost)
{
    Task *task = self->queue.entries.task;
    const uint32_t *regions = self->landmarks->regions;
    const Link *first = BUFFER_ITEMS(&self->start_links, Link);
    if (!self->start_links.size || !self->goal_links.size ||
        regions[first->to] != regions[BUFFER_ITEMS(&self->goal_links, Link)->to])
        return NO_NODE;
    self->number++;
    queue_clear(&self->queue);
    aim_at(self, goal);
    for (size_t i = 0; i < BUFFER_COUNT(&self->start_links, Link); i++)
        follow(self, NO_NODE, 0, &first[i]);
    Node last = NO_NODE;
    for (size_t turn = 0; !queue_is_empty(&self->queue) && !task_interrupted(task, turn); turn++) {
        Node node = queue_pop(&self->queue);
        NodeState *state = &self->states[node];
        if (RARELY(state->sees_goal == self->number) &&
            state->cost + length_to_goal(self, node) < *cost) {
            *cost = state->cost + length_to_goal(self, node);
            last = node;
        }
        /* No way by a node that is still waiting can cost less than its key. */
        if (self->queue.last_key >= queue_key_of(*cost))
            break;
        if (state->onward)
            visit(self, node, state);
    }
    return task_ok(task) ? last : NO_NODE;
}
