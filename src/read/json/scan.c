#include "read/json/scan.h"

#include "read/string_lexer.h"

#define MOST_SEARCHED 256

static const char *end_of_string(const char *at)
{
    return string_closing_quote(at, NULL, ESCAPES_JSON) + 1;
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

/* The whole of the value that begins at `at`, within an array or an object. */
static Text value_at(const char *at)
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
    *value = value_at(cursor->at);
    cursor->at += value->size;
    return true;
}

Text json_first(Text list)
{
    Text first = TEXT("");
    JsonCursor cursor = json_enter(list);
    if (text_starts_with(list, TEXT("[")))
        json_next_element(&cursor, &first);
    return first;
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

bool json_unescape(Reading *reading, Text value, Buffer *scratch, Text *text)
{
    *text = value;
    return value.data[0] != '"' ||
           string_unescape(json_unquoted(value), ESCAPES_JSON, scratch, text) ||
           reading_fail(reading, value.data, ERROR_MALFORMED_BODY, "",
                        "The JSON is malformed: a string holds a NUL or half a surrogate pair.");
}

bool json_to_text(Reading *reading, Text value, Text *text)
{
    return json_unescape(reading, value, &(Buffer){.task = reading->task}, text);
}
