#include "grid/layout.h"

const char *const wrap_names[] = {"x", "y", "both", NULL};

uint64_t layout_size(Layout layout)
{
    if (layout.width > MAX_GRID_SIZE || layout.height > MAX_GRID_SIZE)
        return UINT64_MAX;
    if (!layout.shape->row_length)
        return layout.width * layout.height * MAX(layout.levels, 1);
    uint64_t size = 0;
    for (int32_t y = 0; (uint64_t)y < layout.height && size <= MAX_GRID_SIZE; y++)
        size += layout.shape->row_length(y);
    return size;
}

unsigned layout_abilities(Layout layout)
{
    unsigned lost = layout.masked ? GRID_HAS_FULL_ROWS : 0;
    if (layout.levels > 1 || layout.wrap || layout.woven)
        lost = GRID_HAS_FULL_ROWS | GRID_SHOWS_AS_TILES | GRID_SHOWS_AS_MAP;
    bool is_flat = layout.levels <= 1 && !layout.woven;
    return (layout.shape->abilities & ~lost) | (is_flat ? GRID_IS_FLAT : 0U);
}

unsigned layout_direction_count(Layout layout)
{
    return layout.shape->direction_count + (layout.levels > 1 ? STAIR_DIRECTIONS : 0);
}

const char *layout_direction_name(Layout layout, unsigned direction)
{
    unsigned sides = layout.shape->direction_count;
    if (direction < sides)
        return layout.shape->directions[direction];
    return direction == sides + UPSTAIRS ? "upstairs" : "downstairs";
}

const char *layout_kind(Layout layout)
{
    if (layout.levels > 1)
        return "multi-level";
    if (layout.wrap)
        return "wrapped";
    return layout.woven ? "woven" : layout.shape->name;
}

Wrap layout_cannot_wrap(Layout layout)
{
    uint64_t least = layout.woven ? 4 : 3;
    bool odd_rows = layout.shape->staggered && layout.height % 2;
    unsigned unfit =
        (layout.width < least ? WRAP_X : 0U) | (layout.height < least || odd_rows ? WRAP_Y : 0U);
    return (Wrap)(layout.wrap & unfit);
}

uint64_t layout_height_to_wrap(Layout layout, uint64_t height)
{
    for (layout.height = height; layout_cannot_wrap(layout) & WRAP_Y;)
        layout.height++;
    return layout.height;
}
