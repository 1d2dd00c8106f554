/*
 * Finds what is joined to some first places in a rectangle of tiles or pixels.
 *
 * Add the first places. Then either call flood_fill_spread, or, where a step has rules of its own,
 * take each place with flood_fill_next and add those that it leads to. Each place is given once,
 * in no promised order.
 *
 * To measure distances in a maze, see grid/flood.h; to label every part of a picture at once,
 * image/regions.h.
 */
#pragma once

#include "base/buffer.h"

typedef struct {
    uint32_t width, height;
    uint8_t *reached; /* 1 or 0 for each place, in reading order */
    size_t count;     /* of those that are 1 */
    Buffer pending;   /* x and y of the reached places that have yet to be given */
    size_t given;
} FloodFill;

bool flood_fill_create(Task *task, uint32_t width, uint32_t height, FloodFill *fill);
void flood_fill_free(FloodFill *fill);

/* Forgets every place, to begin again. */
void flood_fill_clear(FloodFill *fill);

/* Does nothing if the place is outside the rectangle, or has been reached. */
static inline void flood_fill_add(FloodFill *fill, int32_t x, int32_t y)
{
    size_t index = (size_t)y * fill->width + (size_t)x;
    if ((uint32_t)x >= fill->width || (uint32_t)y >= fill->height || fill->reached[index])
        return;
    fill->reached[index] = 1;
    fill->count++;
    buffer_append(&fill->pending, (int32_t[]){x, y}, 2 * sizeof(int32_t));
}

/* False once no place is left, or the task has been interrupted: ask the task which. */
static inline bool flood_fill_next(FloodFill *fill, int32_t *x, int32_t *y)
{
    if (!fill->pending.size || task_interrupted(fill->pending.task, fill->given++))
        return false;
    fill->pending.size -= 2 * sizeof(int32_t);
    const int32_t *place =
        BUFFER_ITEMS(&fill->pending, int32_t) + BUFFER_COUNT(&fill->pending, int32_t);
    *x = place[0];
    *y = place[1];
    return true;
}

/*
 * Goes on as far as it can, by steps across the four sides. `values` has a byte for each place,
 * and a place is entered if `is_open` is true for its byte. False if the task has failed.
 */
bool flood_fill_spread(FloodFill *fill, const uint8_t *values, const bool is_open[UINT8_MAX + 1]);
