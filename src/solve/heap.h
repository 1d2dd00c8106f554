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

static inline bool heap_goes_before(const Entry *a, const Entry *b)
{
#ifdef __SIZEOF_INT128__
    /* A comparison and a subtraction with borrow. */
    __extension__ typedef unsigned __int128 Wide;
    return ((Wide)a->total << 64 | a->nearness) < ((Wide)b->total << 64 | b->nearness);
#else
    return a->total < b->total + (a->nearness < b->nearness);
#endif
}

/* Places are counted in bytes, with the root's at one entry, so a child's is twice its parent's. */
static inline Entry *heap_at(char *data, size_t place)
{
    return (Entry *)(void *)(data + place - sizeof(Entry));
}

static inline void heap_rise(char *data, size_t place, Entry entry, bool passes_equals)
{
    while (place > sizeof(Entry)) {
        size_t above = place / (2 * sizeof(Entry)) * sizeof(Entry);
        const Entry *parent = heap_at(data, above);
        if (passes_equals ? heap_goes_before(parent, &entry) : !heap_goes_before(&entry, parent))
            break;
        *heap_at(data, place) = *parent;
        place = above;
    }
    *heap_at(data, place) = entry;
}

static inline void heap_push(Buffer *heap, Entry entry)
{
    /* Room for one more, which heap_pop may look at. */
    if (buffer_reserve(heap, 2 * sizeof entry))
        heap_rise(heap->data, heap->size += sizeof entry, entry, false);
}

static inline size_t heap_lesser_child(char *data, size_t first)
{
    const Entry *children = heap_at(data, first);
    return first + heap_goes_before(children + 1, children) * sizeof(Entry);
}

/* The gap sinks to the bottom with no branch to mispredict; the last entry seldom rises far. */
SPECIALIZED Entry heap_pop(Buffer *heap)
{
    char *data = heap->data;
    size_t end = heap->size, gap = sizeof(Entry);
    Entry first = *heap_at(data, gap), last = *heap_at(data, end);
    heap->size -= sizeof(Entry);
    for (size_t level = 4 * sizeof(Entry); level <= end; level *= 2) {
        size_t child = heap_lesser_child(data, 2 * gap);
        *heap_at(data, gap) = *heap_at(data, child);
        gap = child;
    }
    /* The bottom level is not full. The last entry is still there, as a missing second child. */
    size_t has_child = -(size_t)(2 * gap < end);
    size_t child = heap_lesser_child(data, gap + (gap & has_child));
    *heap_at(data, gap) = *heap_at(data, child);
    heap_rise(data, gap + ((child - gap) & has_child), last, true);
    return first;
}
