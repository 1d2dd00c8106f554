#include "read/sheet/table/printout.h"

#include "read/posted_locks.h"
#include "read/sheet/rows.h"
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

    uint64_t x = 0, y = 0;
    if (!text_to_number(text_split(&value, ','), &x) || !text_to_number(value, &y))
        return;
    Point point = {(int32_t)MIN(x, INT32_MAX), (int32_t)MIN(y, INT32_MAX)};
    if (text_is_keyword(name, "start"))
        reading_mark_start(reading, point, END_FROM_FIELD);
    else if (text_is_keyword(name, "goal"))
        reading_mark_goal(reading, point, END_FROM_FIELD);
    else if (text_is_keyword(name, "door"))
        *door = point;
    else if (text_is_keyword(name, "key"))
        locks_note(reading, *door, point);
}

void printout_keep_grid(Reading *reading)
{
    reading->rule.moves = MOVES_8;
    size_t first = 0;
    while (first + 1 < reading->row_count && !is_banner(reading->rows[first]))
        first++;
    first += first + 1 < reading->row_count;
    size_t end = first + 1;
    while (end < reading->row_count && !is_banner(reading->rows[end]))
        end++;
    for (size_t y = end + 1; y < MIN(reading->row_count, end + 3 + MAX_LOCKS); y++) {
        Point door = NOWHERE;
        Fields fields = fields_of(reading->rows[y], SEPARATOR_BLANKS);
        for (Text field; fields_next(&fields, &field);)
            take_setting(reading, field, &door);
    }
    reading->rows += first;
    reading->row_count = end - first;
}
