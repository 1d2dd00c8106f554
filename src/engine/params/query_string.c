#include "engine/params/query_string.h"

/* Writes to `*out` and moves it on. A % that begins no escape stands for itself. */
static Text decode(Text text, char **out)
{
    char *first = *out;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        int escaped = query_escape_at(text, i);
        if (escaped >= 0) {
            *(*out)++ = (char)escaped;
            i += 2;
        } else {
            *(*out)++ = (char)(c == '+' ? ' ' : c);
        }
    }
    return (Text){first, (size_t)(*out - first)};
}

static bool is_ignored(Text name)
{
    return text_equals(name, "_") || text_starts_with(name, TEXT("utm_")) ||
           text_equals(name, "fbclid");
}

bool query_parse(Task *task, Text query, Params *params)
{
    char *decoded = query.size ? task_alloc(task, query.size, 1) : NULL;
    while (decoded && query.size) {
        Text pair = text_split(&query, '&');
        Text name = decode(text_split(&pair, '='), &decoded);
        Text text = decode(pair, &decoded);
        if ((name.size || text.size) && !is_ignored(name) && !params_add(params, name, text))
            return false;
    }
    return task_ok(task) && params_check_units(params);
}
