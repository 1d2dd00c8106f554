/* A* across a network, from any of some nodes to any of some others. Each thread needs its own. */
#pragma once

#include "grid/cost.h"
#include "solve/prepared/landmarks.h"
#include "solve/queue.h"

/*
 * What a search knows of a node. Clearing all of these would cost more than most searches do, so
 * searches are numbered, and what bears an older number is ignored.
 */
typedef struct {
    int32_t x, y;
    uint32_t sees_goal; /* the last search that had a link from it to the goal */
    uint32_t search;    /* the one that set the rest */
    Node parent;        /* NO_NODE if it was reached from the start */
    uint8_t onward;     /* of the link to it; 0 once those have been followed */
    double cost;
} NodeState;

typedef struct {
    const Network *network;
    const Landmarks *landmarks;
    /* For the caller to fill with Links: from the start to nodes, and from nodes to the goal. */
    Buffer start_links, goal_links;

    NodeState *states;
    Queue queue;
    uint32_t number;
    Heuristic heuristic;
    GoalDistances goal;
} NetworkSearch;

bool network_search_create(Task *task, const Network *network, const Landmarks *landmarks,
                           NetworkSearch *search);

/*
 * Looks for a way that costs less than `*cost`. If there is one, lowers that and returns the way's
 * last node, whose parents lead back. Otherwise, or if the task fails, returns NO_NODE.
 */
Node network_search_run(NetworkSearch *search, Cell goal, double *cost);
