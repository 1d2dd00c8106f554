#include "base/flood_fill.h"

bool flood_fill_create(Task *task, uint32_t width, uint32_t height, FloodFill *fill)
{
    *fill = (FloodFill){width, height, task_zalloc(task, width, height), .pending.task = task};
    return fill->reached != NULL;
}

void flood_fill_free(FloodFill *fill)
{
    task_free(fill->pending.task, fill->reached);
    buffer_free(&fill->pending);
}

void flood_fill_clear(FloodFill *fill)
{
    memset(fill->reached, 0, (size_t)fill->width * fill->height);
    fill->count = fill->pending.size = 0;
}

bool flood_fill_spread(FloodFill *fill, const uint8_t *values, const bool is_open[UINT8_MAX + 1])
{
    size_t width = fill->width;
    for (int32_t x, y; flood_fill_next(fill, &x, &y);) {
        const uint8_t *value = values + (size_t)y * width + (size_t)x;
        if (y > 0 && is_open[*(value - width)])
            flood_fill_add(fill, x, y - 1);
        if ((uint32_t)y + 1 < fill->height && is_open[value[width]])
            flood_fill_add(fill, x, y + 1);
        if (x > 0 && is_open[value[-1]])
            flood_fill_add(fill, x - 1, y);
        if ((size_t)x + 1 < width && is_open[value[1]])
            flood_fill_add(fill, x + 1, y);
    }
    return task_ok(fill->pending.task);
}
