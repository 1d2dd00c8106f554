#include "solve/queue.h"

void queue_advance(Queue *queue)
{
    unsigned place = (unsigned)__builtin_ctz(queue->places);
    uint64_t *digits = &queue->digits[place];
    uint32_t first = queue->lists[place][__builtin_ctzll(*digits)];
    *digits &= *digits - 1;
    queue->places ^= (uint32_t) !*digits << place;

    uint64_t least = UINT64_MAX, most = 0;
    for (uint32_t number = first; number; number = queue_link(queue, number)->next) {
        least = MIN(least, queue_link(queue, number)->key);
        most = MAX(most, queue_link(queue, number)->key);
    }
    queue->last = least;
    if (least == most) {
        queue->equal = first;
        return;
    }
    for (uint32_t number = first, next = 0; number; number = next) {
        next = queue_link(queue, number)->next;
        queue_file(queue, number);
    }
}
