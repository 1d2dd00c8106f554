#include "read/json/members.h"

#include "read/json/points.h"
#include "read/json/scan.h"
#include "read/sheet/notes.h"

#define MOST_UNKNOWN_NAMED 8

void json_note_unknown(Reading *reading, Text name, Text value, size_t count)
{
    if (reading->options && reading->options->is_line && text_equals(name, "id"))
        return;
    Point point;
    Text first = value;
    JsonCursor cursor = json_enter(value);
    if (value.data[0] == '[' && !json_is_point(value, &point))
        json_next_element(&cursor, &first);
    if (!reading->stray_member && (json_is_point(first, &point) || notes_name_a_point(name)))
        reading->stray_member = task_format(reading->task, "%s", text_excerpt(name).text);
    if (count <= MOST_UNKNOWN_NAMED)
        task_warn(reading->task, NOTICE("member_unknown", .value = text_excerpt(name).text),
                  "The member \"%s\" is not known, and was ignored.", text_excerpt(name).text);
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
