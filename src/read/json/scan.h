/*
 * Steps through JSON in place, and gives each value as the stretch of text that spells it.
 *
 * A cJSON tree would have a node for every number of a grid, at forty times the body's size, and
 * cJSON accepts much that is not JSON. So nothing is built here.
 *
 * Everything here takes only text that json_check has passed, and so never looks for the text's
 * end.
 */
#pragma once

#include "base/decimal.h"
#include "read/json/check.h"

static inline const char *json_skip_blanks(const char *at)
{
    while (is_blank(*at))
        at++;
    return at;
}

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

/* Takes the next element; false at the end of the container. */
bool json_next_element(JsonCursor *cursor, Text *value);

/* Empty unless `list` is a list with an element. */
Text json_first(Text list);

/* The name comes with its quotes. */
bool json_next_member(JsonCursor *cursor, Text *name, Text *value);

/*
 * The value of a member; empty if it is not among the first 256, or if `object` is not an object.
 */
Text json_member(Text object, const char *name);

/* A value without its quotes, if it has them. Escapes stay as they are. */
static inline Text json_unquoted(Text value)
{
    return value.size && value.data[0] == '"' ? (Text){value.data + 1, value.size - 2} : value;
}

/* What a string stands for, or the spelling of any other value. It lasts as long as the task. */
bool json_to_text(Reading *reading, Text value, Text *text);

/* The same for loops over many values: the text lasts only until `scratch` is used again. */
bool json_unescape(Reading *reading, Text value, Buffer *scratch, Text *text);

/* False unless the value is a whole number, and not negative. */
static inline bool json_to_whole(Text value, uint64_t *number)
{
    /* Most values of a grid are one digit. */
    if (value.size == 1 && is_digit(value.data[0])) {
        *number = (uint64_t)(value.data[0] - '0');
        return true;
    }
    int64_t whole = 0;
    if (!decimal_parse_whole(value, &whole) || whole < 0)
        return false;
    *number = (uint64_t)whole;
    return true;
}
