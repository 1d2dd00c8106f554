/*
 * The priority queue of A* where all cells cost the same. There it is quicker than queue.h, which
 * has to file each item several times.
 *
 * A key exceeds the last one that was popped by its "rise": the cost of one move, give or take as
 * much for the estimate. So there are only a few rises, from 0 to twice the root of 2, and any two
 * are over an eighth of a step apart. Popped keys never fall, so the items of one rise come in
 * order. Each rise has a plain line, and the least key is at the front of one of them.
 *
 * The line for a rise of 0 is served from its back, so that, as in queue.h, an item pushed with the
 * last key comes out next.
 */
#pragma once

#include "grid/cost.h"

enum { RISE_LINES = 32 };

#define RISE_A_LINE (COST_OF_A_STEP / 8)

typedef struct {
    Cost key;
    uint32_t item;
} RiseEntry;

typedef struct {
    RiseEntry *first, *front, *back, *end; /* those from `front` to `back` wait; the rest is room */
} RiseLine;

/* Begin with the task, the first item's key, and zeros. After a failure, pushes do nothing. */
typedef struct {
    Task *task;
    Cost last_key;
    uint32_t in_use; /* a bit for each line but the first that is not empty */
    RiseLine lines[RISE_LINES];
} RiseQueue;

/* Moves the line to twice the room that it needs. */
static inline bool rise_line_grow(Task *task, RiseLine *line)
{
    size_t count = (size_t)(line->back - line->front), room = 2 * count + 64;
    RiseEntry *entries = task_alloc(task, room, sizeof *entries);
    if (!entries)
        return false;
    if (count)
        memcpy(entries, line->front, count * sizeof *entries);
    task_free(task, line->first);
    *line = (RiseLine){entries, entries, entries + count, entries + room};
    return true;
}

SPECIALIZED void rise_queue_push(RiseQueue *queue, Cost key, uint32_t item)
{
    size_t number = (MAX(key, queue->last_key) - queue->last_key) / RISE_A_LINE % RISE_LINES;
    RiseLine *line = &queue->lines[number];
    if (RARELY(line->back == line->end) && !rise_line_grow(queue->task, line))
        return;
    *line->back++ = (RiseEntry){key, item};
    queue->in_use |= 1U << number & ~1U;
}

static inline bool rise_queue_is_empty(const RiseQueue *queue)
{
    return !queue->in_use && queue->lines->front == queue->lines->back;
}

/* Takes out an item with the least key, which is then `last_key`. The queue must not be empty. */
SPECIALIZED uint32_t rise_queue_pop(RiseQueue *queue)
{
    if (queue->lines->front != queue->lines->back)
        return (--queue->lines->back)->item;
    Cost least = UINT64_MAX;
    unsigned number = 0;
    for (uint32_t rest = queue->in_use; rest; rest &= rest - 1) {
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a line in use has entries. */
        Cost key = queue->lines[bits_first(rest)].front->key;
        number = key < least ? bits_first(rest) : number;
        least = MIN(least, key);
    }
    queue->last_key = least;
    /* Of several with that key, the latest is nearest to the goal, and so goes first. */
    RiseLine *line = &queue->lines[number];
    for (; line->front + 1 < line->back && line->front[1].key == least; line->front++)
        rise_queue_push(queue, least, line->front->item);
    queue->in_use ^= (uint32_t)(line->front + 1 == line->back) << number;
    return line->front++->item;
}

static inline void rise_queue_free(RiseQueue *queue)
{
    for (size_t i = 0; i < RISE_LINES; i++)
        task_free(queue->task, queue->lines[i].first);
}
