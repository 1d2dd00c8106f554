#include "read/json/points.h"

#include "read/json/scan.h"

enum { LARGEST = 1000000000 };

static bool to_coordinate(Text value, int32_t *coordinate)
{
    int64_t whole = 0;
    if (!decimal_parse_whole(json_unquoted(value), &whole) || whole < -LARGEST || whole > LARGEST)
        return false;
    *coordinate = (int32_t)whole;
    return true;
}

/* A fast path for [3,14], since a graph has millions of points and nearly all are written so. */
static bool is_plain_pair(Text value, Point *point)
{
    uint64_t x = 0, y = 0;
    if (value.data[0] != '[')
        return false;
    Text rest = {value.data + 1, value.size - 2};
    if (!text_take_number(&rest, &x) || !text_starts_with(rest, TEXT(",")) ||
        !text_to_number(text_from(rest, 1), &y) || MAX(x, y) > LARGEST)
        return false;
    *point = (Point){(int32_t)x, (int32_t)y};
    return true;
}

bool json_is_point(Text value, Point *point)
{
    if (is_plain_pair(value, point))
        return true;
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
    if (reading->maze.grid.levels > 1)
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
