/*
 * A priority queue for searches, whose costs never fall below the last that came out: a radix heap.
 * An item waits in a list for the first digit in which its cost differs from that one. So equal
 * costs are nearly free, the newest of them comes out first, and a long queue is no slower than a
 * short one.
 */
#pragma once

#include "base/buffer.h"

enum { QUEUE_DIGIT_BITS = 6, QUEUE_DIGITS = 1 << QUEUE_DIGIT_BITS, QUEUE_PLACES = 11 };

typedef struct {
    uint64_t key; /* the bits of a double that is not negative sort as it does */
    uint32_t item;
    uint32_t next; /* links count from 1; 0 ends a list */
} Link;

/* Begin with the task in `links`, and zeros. */
typedef struct {
    Buffer links;
    uint64_t last;
    uint32_t equal, spare; /* lists: of those that cost as much as the last; of unused links */
    uint32_t places;       /* a bit for each that has a list, */
    uint64_t digits[QUEUE_PLACES]; /* and for each of its lists that holds something */
    uint32_t lists[QUEUE_PLACES][QUEUE_DIGITS];
} Queue;

static inline Link *queue_link(const Queue *queue, uint32_t number)
{
    return BUFFER_ITEMS(&queue->links, Link) + number - 1;
}

static inline void queue_file(Queue *queue, uint32_t number)
{
    Link *link = queue_link(queue, number);
    if (link->key <= queue->last) { /* rounding may leave it a little below */
        link->next = queue->equal;
        queue->equal = number;
        return;
    }
    unsigned place = (63U - (unsigned)__builtin_clzll(link->key ^ queue->last)) / QUEUE_DIGIT_BITS;
    unsigned digit = link->key >> place * QUEUE_DIGIT_BITS & (QUEUE_DIGITS - 1);
    uint32_t holds = queue->digits[place] >> digit & 1;
    link->next = queue->lists[place][digit] * holds;
    queue->lists[place][digit] = number;
    queue->digits[place] |= UINT64_C(1) << digit;
    queue->places |= 1U << place;
}

static inline void queue_push(Queue *queue, double cost, uint32_t item)
{
    uint32_t number = queue->spare;
    if (number)
        queue->spare = queue_link(queue, number)->next;
    else if (buffer_append(&queue->links, &(Link){0}, sizeof(Link)))
        number = (uint32_t)BUFFER_COUNT(&queue->links, Link);
    else
        return;
    memcpy(&queue_link(queue, number)->key, &cost, sizeof cost);
    queue_link(queue, number)->item = item;
    queue_file(queue, number);
}

static inline bool queue_is_empty(const Queue *queue)
{
    return !queue->equal && !queue->places;
}

/* Files the lowest list afresh, around its least cost. */
void queue_advance(Queue *queue);

static inline uint32_t queue_pop(Queue *queue)
{
    if (!queue->equal)
        queue_advance(queue);
    uint32_t number = queue->equal;
    Link *link = queue_link(queue, number);
    queue->equal = link->next;
    link->next = queue->spare;
    queue->spare = number;
    return link->item;
}

static inline void queue_clear(Queue *queue)
{
    queue->links.size = 0;
    queue->last = queue->equal = queue->spare = queue->places = 0;
    memset(queue->digits, 0, sizeof queue->digits);
}
