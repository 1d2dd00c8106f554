#include "read/json/scan.h"

#include "read/text/rows.h"

#include <stdlib.h>

#define MOST_UNKNOWN_NAMED 8
#define MOST_SEARCHED 256

static const char *end_of_string(const char *at)
{
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

/* The text is valid, so brackets of the other kind are balanced and need not be counted. */
static const char *end_of_container(const char *at)
{
    /* A call of strcspn pays only where brackets are far apart. */
    enum { LONG_STRETCH = 16 };
    const char *stops = *at == '[' ? "[]\"" : "{}\"";
    const char *last_bracket = at;
    int depth = 0;
    do {
        if (RARELY(at - last_bracket > LONG_STRETCH))
            last_bracket = at += strcspn(at, stops);
        int change = (*at == stops[0]) - (*at == stops[1]);
        depth += change;
        last_bracket = change ? at : last_bracket;
        at = RARELY(*at == '"') ? end_of_string(at) : at + 1;
    } while (depth > 0);
    return at;
}

Text json_value_at(const char *at)
{
    const char *end = at;
    if (*at == '[' || *at == '{')
        end = end_of_container(at);
    else if (*at == '"')
        end = end_of_string(at);
    else
        while (*end != ',' && *end != ']' && *end != '}' && !is_blank(*end))
            end++;
    return (Text){at, (size_t)(end - at)};
}

bool json_next_element(JsonCursor *cursor, Text *value)
{
    if (!json_at_element(cursor))
        return false;
    *value = json_value_at(cursor->at);
    cursor->at += value->size;
    return true;
}

bool json_next_member(JsonCursor *cursor, Text *name, Text *value)
{
    if (!json_next_element(cursor, name))
        return false;
    cursor->at = json_skip_blanks(cursor->at) + 1;
    return json_next_element(cursor, value);
}

Text json_member(Text object, const char *name)
{
    JsonCursor cursor = json_enter(object);
    Text spelling, value;
    for (size_t i = 0;
         i < MOST_SEARCHED && object.data[0] == '{' && json_next_member(&cursor, &spelling, &value);
         i++)
        if (text_equals(json_unquoted(spelling), name))
            return value;
    return TEXT("");
}

bool json_to_text(Reading *reading, Text value, Text *text)
{
    *text = json_unquoted(value);
    if (value.data[0] != '"' || !memchr(value.data, '\\', value.size))
        return true;
    json_use(reading->task);
    const cJSON *node = text_contains(value, TEXT("\\u0000"))
                            ? NULL
                            : cJSON_ParseWithLength(value.data, value.size);
    if (!node)
        return reading_fail(
            reading, value.data, ERROR_MALFORMED_BODY, "",
            "The JSON is malformed: a string holds a NUL or half a surrogate pair.");
    *text = text_of(node->valuestring);
    task_free(reading->task, (void *)node);
    return true;
}

void json_note_unknown(Reading *reading, Text name, Text value, size_t count)
{
    if (reading->options && reading->options->is_line && text_equals(name, "id"))
        return;
    Point point;
    Text first = value;
    JsonCursor cursor = json_enter(value);
    if (value.data[0] == '[' && !json_is_point(value, &point))
        json_next_element(&cursor, &first);
    if (!reading->stray_member && (json_is_point(first, &point) || rows_gives_a_point(name)))
        reading->stray_member = task_format(reading->task, "%s", text_excerpt(name).text);
    if (count <= MOST_UNKNOWN_NAMED)
        task_warn(reading->task, "The member \"%s\" is not known, and was ignored.",
                  text_excerpt(name).text);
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
        size_t index = 0;
        while (index < count && !text_equals(name, names[index]))
            index++;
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

static bool to_coordinate(Text value, int32_t *coordinate)
{
    enum { LARGEST = 1000000000 };
    uint64_t whole = 0;
    value = json_unquoted(value);
    if (text_to_number(value, &whole)) {
        *coordinate = (int32_t)MIN(whole, LARGEST);
        return whole <= LARGEST;
    }
    /* A delimiter follows every value of a container, so strtod stays within the text. */
    if (!is_digit(value.data[0]) && value.data[0] != '-')
        return false;
    char *end = NULL;
    double number = strtod(value.data, &end);
    if (end != value.data + value.size || !(number >= -LARGEST && number <= LARGEST))
        return false;
    *coordinate = (int32_t)number;
    return *coordinate == number;
}

bool json_is_point(Text value, Point *point)
{
    JsonCursor cursor = json_enter(value);
    Text names[2], parts[2];
    if (value.data[0] != '[' && value.data[0] != '{')
        return false;
    *point = (Point){0};
    bool named = value.data[0] == '{';
    for (size_t i = 0; i < 2; i++)
        if (!(named ? json_next_member(&cursor, &names[i], &parts[i])
                    : json_next_element(&cursor, &parts[i])))
            return false;
    size_t x = named && (text_equals(names[1], "\"x\"") || text_equals(names[1], "\"col\""));
    bool known = !named || (text_equals(names[x], "\"x\"") && text_equals(names[!x], "\"y\"")) ||
                 (text_equals(names[x], "\"col\"") && text_equals(names[!x], "\"row\""));
    return known && !json_at_element(&cursor) && to_coordinate(parts[x], &point->x) &&
           to_coordinate(parts[!x], &point->y);
}

/* [x, y, z]. */
static bool is_point_with_level(Text value, Point *point)
{
    int32_t *parts[] = {&point->x, &point->y, &point->z};
    JsonCursor cursor = json_enter(value);
    Text part;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (value.data[0] != '[' || !json_next_element(&cursor, &part) ||
            !to_coordinate(part, parts[i]))
            return false;
    return !json_at_element(&cursor);
}

bool json_to_point(Reading *reading, Text value, const char *name, Point *point)
{
    if (reading->grid.levels > 1)
        return is_point_with_level(value, point) ||
               reading_fail(reading, value.data, ERROR_MALFORMED_BODY, "",
                            "%s in \"%s\" is not a point of a maze with levels. Write three whole "
                            "numbers as [x, y, z].",
                            text_excerpt(value).text, name);
    return json_is_point(value, point) ||
           reading_fail(reading, value.data, ERROR_MALFORMED_BODY, "",
                        "%s in \"%s\" is not a point. Write two whole numbers as [x, y], "
                        "{\"x\": 0, \"y\": 0} or {\"row\": 0, \"col\": 0}.",
                        text_excerpt(value).text, name);
}

bool json_to_points(Reading *reading, Text value, const char *name, Buffer *points)
{
    if (value.data[0] != '[')
        return reading_fail(reading, value.data, ERROR_MALFORMED_BODY, "",
                            "\"%s\" must be a list of points.", name);
    JsonCursor cursor = json_enter(value);
    for (Text element; json_next_element(&cursor, &element);) {
        Point point;
        if (task_interrupted(reading->task, BUFFER_COUNT(points, Point)) ||
            !json_to_point(reading, element, name, &point) ||
            !buffer_append(points, &point, sizeof point))
            return false;
    }
    return true;
}
