/*
 * The priority queue of searches by cost: a radix heap.
 *
 * It relies on a search never pushing a key below the last one that it popped. Keys are read as
 * digits of six bits. An item waits in the list for the highest place in which its key differs from
 * that last key, and for its own digit there. Items whose key equals it are in a list of their own,
 * from which pops are served. When that runs out, the lowest other list holds the least key, which
 * becomes the last key, and only that list has to be filed again.
 *
 * So a long queue is no slower than a short one, and equal keys are nearly free. An item pushed
 * with the last key comes out next, which makes A* run straight on over open ground. No other order
 * among equal keys is promised.
 */
#pragma once

#include "base/buffer.h"

enum { QUEUE_DIGIT_BITS = 6, QUEUE_DIGITS = 1 << QUEUE_DIGIT_BITS, QUEUE_PLACES = 11 };

typedef struct {
    uint64_t key;
    uint32_t item;
    uint32_t next; /* entries are numbered from 1; 0 ends a list */
} QueueEntry;

/* Begin with the task in `entries`, and zeros. After a failure, pushes do nothing: ask the task. */
typedef struct {
    Buffer entries;
    uint64_t last_key;
    uint32_t equal, spare;         /* two lists: the entries with the last key, and unused ones */
    uint32_t places;               /* a bit for each place where something waits */
    uint64_t digits[QUEUE_PLACES]; /* a bit for each list of that place that is not empty */
    uint32_t lists[QUEUE_PLACES][QUEUE_DIGITS];
} Queue;

/* The bits of a double that is not negative sort as the number does. */
static inline uint64_t queue_key_of(double cost)
{
    uint64_t key;
    memcpy(&key, &cost, sizeof key);
    return key;
}

static inline QueueEntry *queue_entry(const Queue *queue, uint32_t number)
{
    return BUFFER_ITEMS(&queue->entries, QueueEntry) + number - 1;
}

/* Puts an entry at the head of the list that its key belongs in. */
static inline void queue_file(Queue *queue, uint32_t number)
{
    QueueEntry *entry = queue_entry(queue, number);
    if (entry->key <= queue->last_key) {
        entry->next = queue->equal;
        queue->equal = number;
        return;
    }
    unsigned place =
        (63U - (unsigned)__builtin_clzll(entry->key ^ queue->last_key)) / QUEUE_DIGIT_BITS;
    unsigned digit = entry->key >> place * QUEUE_DIGIT_BITS & (QUEUE_DIGITS - 1);
    /* An empty list's head is stale, so that `lists` never has to be cleared. */
    uint32_t is_in_use = queue->digits[place] >> digit & 1;
    entry->next = queue->lists[place][digit] * is_in_use;
    queue->lists[place][digit] = number;
    queue->digits[place] |= UINT64_C(1) << digit;
    queue->places |= 1U << place;
}

/* A key below the last, as rounding can make of fractional costs, counts as equal to it. */
static inline void queue_push(Queue *queue, uint64_t key, uint32_t item)
{
    uint32_t number = queue->spare;
    if (number)
        queue->spare = queue_entry(queue, number)->next;
    else if (buffer_append(&queue->entries, &(QueueEntry){0}, sizeof(QueueEntry)))
        number = (uint32_t)BUFFER_COUNT(&queue->entries, QueueEntry);
    else
        return;
    queue_entry(queue, number)->key = key;
    queue_entry(queue, number)->item = item;
    queue_file(queue, number);
}

static inline bool queue_is_empty(const Queue *queue)
{
    return !queue->equal && !queue->places;
}

/* For queue_pop: makes the least key the last one, and fills the list of its equals. */
void queue_advance(Queue *queue);

/* Takes out an item with the least key, which is then `last_key`. The queue must not be empty. */
static inline uint32_t queue_pop(Queue *queue)
{
    if (!queue->equal)
        queue_advance(queue);
    uint32_t number = queue->equal;
    QueueEntry *entry = queue_entry(queue, number);
    queue->equal = entry->next;
    entry->next = queue->spare;
    queue->spare = number;
    return entry->item;
}

static inline void queue_clear(Queue *queue)
{
    queue->entries.size = 0;
    queue->last_key = queue->equal = queue->spare = queue->places = 0;
    memset(queue->digits, 0, sizeof queue->digits);
}

static inline void queue_free(Queue *queue)
{
    buffer_free(&queue->entries);
}
