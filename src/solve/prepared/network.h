/*
 * What is left of a map once it is prepared: some of its cells as nodes, and links that each stand
 * for a whole stretch of path between two of them.
 */
#pragma once

#include "grid/grid.h"

typedef uint32_t Node;

#define NO_NODE UINT32_MAX
#define ANY_WAY UINT8_MAX

typedef struct {
    Node to;
    /* A best path need follow a link only with one whose `way`, a bit, is among its `onward`. */
    uint8_t way, onward;
    double length;
} Link;

/* Where a path leads from one node to another, one also leads back. */
typedef struct {
    const Grid *grid;
    uint32_t count;
    Cell *cells;
    uint32_t *first_links; /* where each node's begin in `links`; one more marks the end */
    Link *links;
    double *back_lengths; /* for each link, of the way back; NULL if it is always as long */
    double least_step;    /* no move costs less */
} Network;

/* Up to three lines of the cache. Unless it is inlined early, gcc drops it as having no effect. */
SPECIALIZED void network_prefetch_links(const Network *network, Node node)
{
    const Link *first = network->links + network->first_links[node];
    const Link *end = network->links + network->first_links[node + 1];
    __builtin_prefetch(first);
    __builtin_prefetch(first + (end - first) / 2);
    __builtin_prefetch((const char *)end - 1);
}
