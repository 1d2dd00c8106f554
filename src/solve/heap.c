#include "solve/heap.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

Heap heap_grown(Task *task, Heap heap)
{
    size_t capacity = MAX(2 * heap.capacity, FIRST_CAPACITY);
    Heap grown = {task_zalloc(task, capacity, sizeof *heap.keys),
                  task_zalloc(task, capacity, sizeof *heap.items), heap.count, capacity};
    if (!grown.keys || !grown.items)
        return (Heap){0};
    if (heap.capacity) {
        memcpy(grown.keys, heap.keys, heap.capacity * sizeof *heap.keys);
        memcpy(grown.items, heap.items, heap.capacity * sizeof *heap.items);
    }
    heap_free(task, heap);
    return grown;
}
