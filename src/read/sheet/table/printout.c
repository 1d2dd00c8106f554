#include "read/sheet/table/printout.h"

#include "base/decimal.h"
#include "grid/clearance.h"
#include "read/posted_locks.h"
#include "read/sheet/table/fields.h"
#include "read/sheet/words.h"

/* The banner stands alone on its line; a title may merely mention my-maze-2. */
static bool is_banner(Text row)
{
    return text_equals(text_trim(row), "-maze-");
}

bool printout_is_classic(Text body)
{
    enum { NEAR_THE_TOP = 256 };
    for (Text rest = {body.data, MIN(body.size, NEAR_THE_TOP)}; rest.size;)
        if (is_banner(rows_take_line(&rest)))
            return true;
    return false;
}

/* Takes a field such as moves=4 or start=1,1. `door` keeps the last door, until its key follows. */
static void take_setting(Reading *reading, Text value, Point *door)
{
    RuleChoice *rule = &reading->rule;
    Text name = text_split(&value, '=');
    if (text_is_keyword(name, "moves"))
        rule->moves = word_index(value, moves_names, rule->moves);
    else if (text_is_keyword(name, "corners"))
        rule->corners = word_index(value, corners_names, rule->corners);
    else if (text_is_keyword(name, "diagonal_cost"))
        rule->diagonal_cost = word_index(value, diagonal_cost_names, rule->diagonal_cost);
    else if (text_is_keyword(name, "radius") && decimal_parse(value, &reading->maze.radius))
        reading->maze.radius = CLAMP(reading->maze.radius, 0, MAX_RADIUS);

    uint64_t x = 0, y = 0;
    if (!text_to_number(text_split(&value, ','), &x) || !text_to_number(value, &y))
        return;
    Point point = {(int32_t)MIN(x, INT32_MAX), (int32_t)MIN(y, INT32_MAX)};
    if (text_is_keyword(name, "start"))
        reading_mark_end(reading, START, point, END_FROM_FIELD);
    else if (text_is_keyword(name, "goal"))
        reading_mark_end(reading, GOAL, point, END_FROM_FIELD);
    else if (text_is_keyword(name, "via"))
        buffer_append(&reading->via, &point, sizeof point);
    else if (text_is_keyword(name, "door"))
        *door = point;
    else if (text_is_keyword(name, "key"))
        locks_note(reading, *door, point);
}

bool printout_keep_grid(Rows *rows)
{
    enum { MOST_SETTINGS = 5 + MAX_LOCKS };
    Reading *reading = rows->reading;
    reading->rule.moves = MOVES_8;
    size_t first = 0;
    while (first + 1 < rows->count && !is_banner(rows->at[first]))
        first++;
    first += first + 1 < rows->count;
    size_t end = first + 1;
    while (end < rows->count && !is_banner(rows->at[end]))
        end++;
    for (size_t y = end + 1; y < MIN(rows->count, end + MOST_SETTINGS); y++) {
        if (text_starts_with(rows->at[y], TEXT("Costs:")))
            return reading_fail_with(reading, rows->at[y].data,
                                     FACTS(ERROR_INVALID_MAZE, .reason = "costs_not_shown"),
                                     "The table is of a maze with costs, which it does not show. "
                                     "Send the maze as JSON.");
        Point door = NOWHERE;
        Fields fields = fields_of(rows->at[y], SEPARATOR_BLANKS);
        for (Text field; fields_next(&fields, &field);)
            take_setting(reading, field, &door);
    }
    rows->at += first;
    rows->count = end - first;
    return task_ok(reading->task);
}

void printout_mark_corners(Reading *reading, size_t width, size_t height)
{
    if (!reading_has_end(reading, START) && !reading_has_end(reading, GOAL)) {
        reading_mark_end(reading, START, (Point){1, 1}, END_FROM_INNER_CORNER);
        reading_mark_end(reading, GOAL, (Point){(int32_t)width - 2, (int32_t)height - 2},
                         END_FROM_INNER_CORNER);
    }
}
