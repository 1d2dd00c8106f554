/* Finds the rectangle that a maze fills, from where the wall's pixels lie in rows and columns. */
#include "read/picture/ink_bounds.h"

#include "grid/shape.h"

typedef struct {
    uint32_t first, count;
} Range;

/* From the first to the last count that is at least `least`. */
static Range all_of(const uint32_t *counts, uint32_t size, uint32_t least)
{
    Range range = {0, 0};
    for (uint32_t i = 0; i < size; i++) {
        if (counts[i] >= least) {
            range.first = range.count ? range.first : i;
            range.count = i + 1 - range.first;
        }
    }
    return range;
}

/*
 * Given the wall in each row or column: the longest stretch with no empty one, trimmed at both ends
 * to where it is at least half as full as its fullest.
 */
static Range main_part_of(const uint32_t *counts, uint32_t size)
{
    Range longest = {0, 0};
    for (uint32_t i = 0, length = 0; i < size; i++) {
        length = counts[i] ? length + 1 : 0;
        if (length > longest.count)
            longest = (Range){i + 1 - length, length};
    }
    uint32_t most = 0;
    for (uint32_t i = 0; i < longest.count; i++)
        most = MAX(most, counts[longest.first + i]);
    Range full = all_of(counts + longest.first, longest.count, (most + 1) / 2);
    return (Range){longest.first + full.first, full.count};
}

Frame ink_main_bounds(Task *task, const WallInk *ink, Frame within)
{
    uint32_t *columns = task_zalloc(task, (size_t)within.width + within.height, sizeof(uint32_t));
    if (!columns)
        return (Frame){0};
    uint32_t *rows = columns + within.width;
    for (size_t y = 0; y < within.height; y++) {
        const uint8_t *tones = ink_row(ink, within.top + y) + within.left;
        uint32_t in_row = 0;
        for (size_t x = 0; x < within.width; x++) {
            uint32_t wall = ink->is_wall[tones[x]];
            columns[x] += wall;
            in_row += wall;
        }
        rows[y] = in_row;
    }
    Range across = main_part_of(columns, within.width), down = main_part_of(rows, within.height);
    task_free(task, columns);
    if (!task_continue(task) || !across.count || !down.count)
        return (Frame){0};
    return (Frame){within.left + across.first, within.top + down.first, across.count, down.count};
}

static bool row_has_ink(const WallInk *ink, Frame frame, uint32_t y)
{
    for (size_t x = frame.left; x < frame.left + frame.width; x++)
        if (ink_at(ink, x, y))
            return true;
    return false;
}

/* From the outside in, so that only the margins are looked at. */
Frame ink_bounds(Task *task, const WallInk *ink, Frame within)
{
    Frame box = within;
    for (; box.height && !row_has_ink(ink, box, box.top); box.height--)
        box.top++;
    if (!box.height)
        return (Frame){0};
    while (!row_has_ink(ink, box, box.top + box.height - 1))
        box.height--;
    /* Row by row, since a column's pixels lie far apart. */
    uint32_t left = box.left + box.width, right = box.left;
    for (uint32_t y = box.top; y < box.top + box.height; y++) {
        uint32_t first = box.left, end = box.left + box.width;
        while (first < left && !ink_at(ink, first, y))
            first++;
        while (end > right && !ink_at(ink, end - 1, y))
            end--;
        left = first;
        right = end;
    }
    return task_continue(task) ? (Frame){left, box.top, right - left, box.height} : (Frame){0};
}

Edge ink_edge(const WallInk *ink, Frame frame)
{
    static const unsigned lap[] = {EAST, SOUTH, WEST, NORTH};
    Point at = {(int32_t)frame.left, (int32_t)frame.top};
    uint64_t length = 0, wall = 0;
    Edge edge = {0, 0};
    for (size_t side = 0; frame.width && frame.height && side < COUNT_OF(lap); side++) {
        for (uint32_t i = 1; i < (side % 2 ? frame.height : frame.width); i++, length++) {
            bool was_wall = ink_at(ink, (size_t)at.x, (size_t)at.y);
            at = compass_step(at, lap[side]);
            wall += was_wall;
            edge.gaps += was_wall && !ink_at(ink, (size_t)at.x, (size_t)at.y);
        }
    }
    edge.percent = (unsigned)(100 * wall / MAX(length, 1));
    return edge;
}

Frame ink_within_border(Task *task, const WallInk *ink, Frame frame)
{
    enum { CLOSED = 95 }; /* percent; a smoothed line has pale corners */
    if (ink_edge(ink, frame).percent < CLOSED)
        return (Frame){0};
    /* Peels off a pixel at a time, until the edge is clear or the maze itself has been reached. */
    for (unsigned last = CLOSED; MIN(frame.width, frame.height) > 2;) {
        frame = (Frame){frame.left + 1, frame.top + 1, frame.width - 2, frame.height - 2};
        Edge edge = ink_edge(ink, frame);
        if (edge.percent == 0 && edge.gaps == 0)
            return ink_bounds(task, ink, frame);
        if (edge.gaps > 2 && edge.percent <= last)
            break;
        last = edge.percent;
    }
    return (Frame){0};
}
