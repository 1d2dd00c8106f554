#include "grid/layout.h"

uint64_t layout_size(Layout layout)
{
    if (layout.width > MAX_GRID_SIZE || layout.height > MAX_GRID_SIZE)
        return UINT64_MAX;
    if (!layout.shape->row_length)
        return layout.width * layout.height;
    uint64_t size = 0;
    for (int32_t y = 0; (uint64_t)y < layout.height && size <= MAX_GRID_SIZE; y++)
        size += layout.shape->row_length(y);
    return size;
}

unsigned layout_abilities(Layout layout)
{
    unsigned lost = layout.masked ? GRID_HAS_FULL_ROWS : 0;
    return layout.shape->abilities & ~lost;
}
