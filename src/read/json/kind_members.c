#include "read/json/kind_members.h"

#include "grid/crossings.h"
#include "read/json/members.h"
#include "read/json/points.h"
#include "read/sheet/words.h"

/* The place of a string among the names, or -1. */
static int index_among(Text value, const char *const *names)
{
    return text_starts_with(value, TEXT("\"")) ? word_index(json_unquoted(value), names, -1) : -1;
}

/* False unless it is {"at": …, "under": one of the names}. */
static bool split_crossing(Text crossing, Text *at, Under *under)
{
    *at = TEXT("");
    *under = UNDER_NONE;
    JsonCursor cursor = json_enter(crossing);
    for (Text name, value; crossing.data[0] == '{' && json_next_member(&cursor, &name, &value);) {
        if (text_equals(name, "\"at\""))
            *at = value;
        else if (text_equals(name, "\"under\""))
            *under = (Under)(UNDER_NORTH_SOUTH + index_among(value, under_names));
    }
    return at->size && *under;
}

static bool are_crossings(Task *task, Text list)
{
    if (!list.size || list.data[0] != '[')
        return false;
    JsonCursor cursor = json_enter(list);
    Under under = UNDER_NONE;
    size_t count = 0;
    for (Text crossing, at; json_next_element(&cursor, &crossing);)
        if (task_interrupted(task, count++) || !split_crossing(crossing, &at, &under))
            return false;
    return true;
}

/* Unless the member `counts`, empties it and warns that it was ignored. */
static void keep_if(Reading *reading, bool counts, const char *name, Text *member)
{
    if (counts || !member->size)
        return;
    json_note_unknown(reading, text_of(name), *member, 1);
    *member = TEXT("");
}

void json_kinds_choose(Reading *reading, KindMembers *members, bool stacked, Layout *layout)
{
    uint64_t levels = 0;
    bool is_count = json_to_whole(members->levels, &levels) && levels >= 1 && levels <= MAX_LEVELS;
    if (is_count && stacked && layout_can(*layout, GRID_TAKES_LEVELS))
        layout->levels = (uint32_t)levels;
    keep_if(reading, is_count && (layout->levels || levels == 1), "levels", &members->levels);

    layout->woven = layout_can(*layout, GRID_TAKES_CROSSINGS) &&
                    are_crossings(reading->task, members->crossings);
    keep_if(reading, layout->woven, "crossings", &members->crossings);

    layout->wrap = (Wrap)(WRAP_X + index_among(members->wrap, wrap_names));
    if (!layout_can(*layout, GRID_TAKES_WRAP) || layout_cannot_wrap(*layout))
        layout->wrap = WRAP_NONE;
    keep_if(reading, layout->wrap, "wrap", &members->wrap);
}

static bool add_crossing(Reading *reading, Text crossing)
{
    const Grid *grid = &reading->maze.grid;
    Text at;
    Under under = UNDER_NONE;
    Point point;
    split_crossing(crossing, &at, &under);
    if (!json_to_point(reading, at, "crossings", &point))
        return false;
    if (!grid_is_inside(grid, point) || !crossings_can_add(grid, grid_cell(grid, point)))
        return reading_fail(reading, at.data, ERROR_INVALID_MAZE, "",
                            "The crossing at %s must be listed once, and have a cell on each side "
                            "that is not a crossing too.",
                            text_excerpt(at).text);
    crossings_add(grid, grid_cell(grid, point), under);
    return true;
}

bool json_kinds_join(Reading *reading, const KindMembers *members)
{
    Grid *grid = &reading->maze.grid;
    for (Cell cell = 0; cell + grid->level_size < grid->size; cell++)
        if (grid->inside[cell] && grid->inside[cell + grid->level_size])
            grid_add_stairs(grid, cell);
    if (!members->crossings.size)
        return true;
    if (!crossings_allow(reading->task, grid))
        return false;
    JsonCursor cursor = json_enter(members->crossings);
    size_t count = 0;
    for (Text crossing; json_next_element(&cursor, &crossing);)
        if (task_interrupted(reading->task, count++) || !add_crossing(reading, crossing))
            return false;
    return true;
}

bool json_take_chunk(Reading *reading, Text place, bool may_be_one)
{
    Text x, y;
    Chunk chunk = {0};
    if (!place.size)
        return true;
    JsonCursor cursor = json_enter(place);
    if (!may_be_one || place.data[0] != '[' || !json_next_element(&cursor, &x) ||
        !json_next_element(&cursor, &y) || !decimal_parse_whole(x, &chunk.x) ||
        !decimal_parse_whole(y, &chunk.y)) {
        task_warn(reading->task, NOTICE("member_ignored", .value = "chunk"),
                  "\"chunk\" was ignored: it is [x, y], in a flat square maze.");
        return true;
    }
    reading->maze.chunk = task_alloc(reading->task, 1, sizeof(Chunk));
    if (!reading->maze.chunk)
        return false;
    *reading->maze.chunk = chunk;
    for (unsigned side = 0; side < MAX_DOORWAYS; side++)
        reading->maze.chunk->gates[side] = (Doorway){NO_CELL, side};
    return true;
}
