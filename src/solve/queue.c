#include "solve/queue.h"

void queue_advance(Queue *queue)
{
    unsigned place = (unsigned)__builtin_ctz(queue->places);
    uint64_t *digits = &queue->digits[place];
    uint32_t first = queue->lists[place][__builtin_ctzll(*digits)];
    *digits &= *digits - 1;
    queue->places ^= (uint32_t) !*digits << place;

    /* In a list of the lowest place all keys are equal, so its first speaks for the rest. */
    const QueueEntry *entry = queue_entry(queue, first);
    uint64_t least = entry->key, most = least;
    while (place > 0 && entry->next) {
        entry = queue_entry(queue, entry->next);
        least = MIN(least, entry->key);
        most = MAX(most, entry->key);
    }
    queue->last_key = least;
    if (least == most) {
        queue->equal = first;
        return;
    }
    for (uint32_t number = first, next = 0; number; number = next) {
        next = queue_entry(queue, number)->next;
        queue_file(queue, number);
    }
}
