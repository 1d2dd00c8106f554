#include "read/json/members.h"

#include "read/ends/noted_points.h"
#include "read/json/points.h"
#include "read/json/scan.h"
#include "read/sheet/words.h"

#define MOST_UNKNOWN_NAMED 8
#define MOST_UNKNOWN_NOTED 64

void json_warn_unknown(Reading *reading, Text name)
{
    task_warn(reading->task, NOTICE("member_unknown", .value = text_excerpt(name).text),
              "The member \"%s\" is not known, and was ignored.", text_excerpt(name).text);
}

bool json_note_member(Reading *reading, Text name, Text value)
{
    enum { LONGEST = 256 };
    Point point;
    Text first = json_first(value);
    if (!first.size || json_is_point(value, &point))
        first = value;
    Text note = text_of(task_format(reading->task, "%s: %.*s", text_excerpt(name).text,
                                    (int)MIN(value.size, LONGEST), value.data));
    bool is_end = first.data == value.data && noted_points_are_in(note);
    if (!is_end && json_is_point(first, &point))
        note = text_of(task_format(reading->task, "[%d, %d]", point.x, point.y));
    else if (!is_end &&
             !word_is_among(name, "wall floor legend key description comment note notes"))
        return false;
    buffer_append(&reading->notes, &note, sizeof note);
    return is_end;
}

void json_note_unknown(Reading *reading, Text name, Text value, size_t count)
{
    if (reading->options && reading->options->is_line && text_equals(name, "id"))
        return;
    bool may_be_used = count <= MOST_UNKNOWN_NOTED && reading->notes.task &&
                       json_note_member(reading, name, value) && reading->options &&
                       !(reading->options->has_start && reading->options->has_goal);
    if (count <= MOST_UNKNOWN_NAMED && !may_be_used)
        json_warn_unknown(reading, name);
}

/* `count` if it is not there. */
static size_t index_of(Text name, const char *const *names, size_t count)
{
    for (size_t i = 0; name.size && i < count; i++)
        if (name.data[0] == names[i][0] && text_equals(name, names[i]))
            return i;
    return count;
}

bool json_take_members(Reading *reading, Text object, const char *const *names, size_t count,
                       Text *values)
{
    memset(values, 0, count * sizeof *values);
    JsonCursor cursor = json_enter(object);
    size_t unknown = 0;
    for (Text spelling, name, value; json_next_member(&cursor, &spelling, &value);) {
        if (task_interrupted(reading->task, unknown) || !json_to_text(reading, spelling, &name))
            return false;
        size_t index = index_of(name, names, count);
        if (index == count)
            json_note_unknown(reading, name, value, ++unknown);
        else if (values[index].data)
            return reading_fail(reading, spelling.data, ERROR_MALFORMED_BODY, "",
                                "The member \"%s\" appears twice. Keep one.", names[index]);
        else
            values[index] = (Text){value.data, text_equals(value, "null") ? 0 : value.size};
    }
    return task_ok(reading->task);
}
