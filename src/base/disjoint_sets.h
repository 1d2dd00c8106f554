/* Disjoint sets, as an array of parents. */
#pragma once

#include "base/common.h"

/* Points a member straight at its root, which is its own parent, and returns that. */
static inline uint32_t set_root(uint32_t *parent, uint32_t member)
{
    /* Three hops nearly always suffice, and cost less than one mispredicted test. */
    uint32_t root = parent[parent[parent[member]]];
    while (RARELY(parent[root] != root))
        root = parent[root] = parent[parent[root]];
    return parent[member] = root;
}
