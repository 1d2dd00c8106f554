/*
 * A strict scanner that finds where JSON values begin and end. cJSON would build a node for every
 * number of a grid, at forty times the body's size, and it accepts what is not JSON. So the bulk
 * arrays are read straight from the text, and cJSON is given only the small values.
 *
 * Everything here takes only text that json_check has passed.
 */
#pragma once

#include "base/json.h"
#include "read/json/check.h"

static inline const char *json_skip_blanks(const char *at)
{
    while (is_blank(*at))
        at++;
    return at;
}

/* The whole of the value that begins at `at`, within an array or an object. */
Text json_value_at(const char *at);

/* Steps through an array or an object. */
typedef struct {
    const char *at;
} JsonCursor;

static inline JsonCursor json_enter(Text container)
{
    return (JsonCursor){container.data + 1};
}

/* Moves to the beginning of the next element; false at the end of the container. */
static inline bool json_at_element(JsonCursor *cursor)
{
    cursor->at = json_skip_blanks(cursor->at);
    if (*cursor->at == ',')
        cursor->at = json_skip_blanks(cursor->at + 1);
    return *cursor->at != ']' && *cursor->at != '}';
}

bool json_next_element(JsonCursor *cursor, Text *value);

/* The name comes with its quotes. */
bool json_next_member(JsonCursor *cursor, Text *name, Text *value);

/* Warns of a member that is ignored. `count` is its number among those, from 1. */
void json_note_unknown(Reading *reading, Text name, Text value, size_t count);

/*
 * Sorts an object's members into `values` by the index of their name; those that are absent or
 * null are left empty. Refuses a repeated name, and warns of an unknown one.
 */
bool json_take_members(Reading *reading, Text object, const char *const *names, size_t count,
                       Text *values);

/* One of the first 256 members of what may not even be an object; empty if it is not there. */
Text json_member(Text object, const char *name);

/* A value without its quotes, if it has them. Escapes stay as they are. */
static inline Text json_unquoted(Text value)
{
    return value.size && value.data[0] == '"' ? (Text){value.data + 1, value.size - 2} : value;
}

/* The content of a string, or the spelling of any other value. */
bool json_to_text(Reading *reading, Text value, Text *text);

/* [x, y], {"x": …, "y": …} or {"row": …, "col": …}. The numbers may be in quotes. */
bool json_is_point(Text value, Point *point);
bool json_to_point(Reading *reading, Text value, const char *name, Point *point);

/* Appends a Point for each element of an array. */
bool json_to_points(Reading *reading, Text value, const char *name, Buffer *points);
