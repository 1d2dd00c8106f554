/*
 * A binary heap, in a Buffer. Which of two equal entries comes out first decides the path that A*
 * gives, so that order must never change.
 */
#pragma once

#include "base/buffer.h"

typedef struct {
    uint64_t total; /* the cost so far and the estimate */
    uint32_t item;
    uint32_t nearness; /* a coarse estimate: of equal totals, the nearest to a goal goes first */
} Entry;

/* The bits of a double that is not negative sort as it does. */
static inline uint64_t heap_key(double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

static inline Entry heap_entry(double cost, double estimate, uint32_t item)
{
    return (Entry){heap_key(cost + estimate), item, (uint32_t)(heap_key(estimate) >> 32)};
}

static inline bool heap_goes_before(const Entry *a, const Entry *b)
{
    return a->total < b->total + (a->nearness < b->nearness);
}

static inline void heap_push(Buffer *heap, Entry entry)
{
    if (!buffer_reserve(heap, sizeof entry))
        return;
    Entry *entries = BUFFER_ITEMS(heap, Entry);
    size_t at = BUFFER_COUNT(heap, Entry);
    heap->size += sizeof entry;
    for (; at > 0 && heap_goes_before(&entry, &entries[(at - 1) / 2]); at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = entry;
}

/* The gap sinks to the bottom with no branch to mispredict; the last entry seldom rises far. */
static inline Entry heap_pop(Buffer *heap)
{
    Entry *entries = BUFFER_ITEMS(heap, Entry);
    heap->size -= sizeof(Entry);
    size_t count = BUFFER_COUNT(heap, Entry), at = 0;
    Entry first = entries[0], last = entries[count];
    /* The last entry is still in its place, and stands in for a missing second child. */
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += heap_goes_before(&entries[child + 1], &entries[child]);
        entries[at] = entries[child];
    }
    for (; at > 0 && !heap_goes_before(&entries[(at - 1) / 2], &last); at = (at - 1) / 2)
        entries[at] = entries[(at - 1) / 2];
    entries[at] = last;
    return first;
}
