#include "read/text/printout.h"

#include "read/locks.h"
#include "read/text/fields.h"
#include "read/text/rows.h"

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

static int index_in(const char *const *names, Text value, int otherwise)
{
    for (int i = 0; names[i]; i++)
        if (text_is_keyword(value, names[i]))
            return i;
    return otherwise;
}

/* `door` keeps the last one, until its key follows. */
static void take_setting(Reading *reading, Text value, Point *door)
{
    RuleChoice *rule = &reading->rule;
    Text name = text_split(&value, '=');
    if (text_is_keyword(name, "moves"))
        rule->moves = index_in(moves_names, value, rule->moves);
    else if (text_is_keyword(name, "corners"))
        rule->corners = index_in(corners_names, value, rule->corners);
    else if (text_is_keyword(name, "diagonal_cost"))
        rule->diagonal_cost = index_in(diagonal_cost_names, value, rule->diagonal_cost);

    uint64_t x = 0, y = 0;
    if (!text_to_number(text_split(&value, ','), &x) || !text_to_number(value, &y))
        return;
    Point point = {(int32_t)MIN(x, INT32_MAX), (int32_t)MIN(y, INT32_MAX)};
    if (text_is_keyword(name, "start"))
        reading_mark_start(reading, point, "field");
    else if (text_is_keyword(name, "goal"))
        reading_mark_goal(reading, point, "field");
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
