/*
 * A binary heap. Which of two equal keys comes out first decides the path that A* gives, so that
 * order must never change.
 */
#pragma once

#include "base/task.h"

/* Begin with all zero. Keys are above 0. Places count from 1, so a child's is twice its parent's.
 */
typedef struct {
    uint64_t *keys; /* place 0 holds a 0, which stops every rise */
    uint32_t *items;
    size_t count, capacity;
} Heap;

/* A copy with more room, or an empty heap with none if the task fails. */
Heap heap_grown(Task *task, Heap heap);

static inline void heap_free(Task *task, Heap heap)
{
    task_free(task, heap.keys);
    task_free(task, heap.items);
}

static inline void heap_move(const Heap *heap, size_t to, size_t from)
{
    heap->keys[to] = heap->keys[from];
    heap->items[to] = heap->items[from];
}

static inline void heap_rise(const Heap *heap, size_t place, uint64_t key, uint32_t item,
                             bool passes_equals)
{
    for (; key - passes_equals < heap->keys[place / 2]; place /= 2)
        heap_move(heap, place, place / 2);
    heap->keys[place] = key;
    heap->items[place] = item;
}

/* Makes room for a few pushes. */
static inline bool heap_reserve(Task *task, Heap *heap, size_t pushes)
{
    /* heap_pop may look one place past the end. */
    if (!RARELY(heap->count + pushes + 1 >= heap->capacity))
        return true;
    *heap = heap_grown(task, *heap);
    return heap->capacity > 0;
}

static inline void heap_push(Heap *heap, uint64_t key, uint32_t item)
{
    heap_rise(heap, ++heap->count, key, item, false);
}

static inline uint64_t heap_least_key(const Heap *heap)
{
    return heap->keys[1];
}

static inline void heap_lower_keys(const Heap *heap, uint64_t amount)
{
    for (size_t place = 1; place <= heap->count; place++)
        heap->keys[place] -= amount;
}

static inline size_t heap_lesser(const Heap *heap, size_t first)
{
    return first + (heap->keys[first + 1] < heap->keys[first]);
}

/* The gap sinks to the bottom with no branch to mispredict; the last entry seldom rises far. */
SPECIALIZED uint32_t heap_pop(Heap *heap)
{
    size_t end = heap->count--, gap = 1;
    uint64_t last_key = heap->keys[end];
    uint32_t first = heap->items[1], last = heap->items[end];
    for (size_t level = 4; level <= end; level *= 2) {
        size_t child = heap_lesser(heap, 2 * gap);
        heap_move(heap, gap, child);
        gap = child;
    }
    /* The bottom level is not full. The last entry is still there, as a missing second child. */
    size_t has_child = -(size_t)(2 * gap < end);
    size_t child = heap_lesser(heap, gap + (gap & has_child));
    heap_move(heap, gap, child);
    heap_rise(heap, gap + ((child - gap) & has_child), last_key, last, true);
    return first;
}
