#include "read/json/loose.h"

#include "read/json/check.h"
#include "read/sheet/rows.h"
#include "read/sheet/words.h"
#include "read/string_lexer.h"

/* Of the comment that the text begins with, in the style of C or Python; 0 if there is none. */
static size_t comment_length(Text rest)
{
    if (rest.data[0] == '#' || text_starts_with(rest, TEXT("//")))
        return rows_take_line(&rest).size;
    const char *end =
        text_starts_with(rest, TEXT("/*")) ? memmem(rest.data + 2, rest.size - 2, "*/", 2) : NULL;
    return end ? (size_t)(end - rest.data) + 2 : 0;
}

/* Writes blanks in its place, so that a fault is still found at its line and column. */
static void put_comment(Reading *reading, Buffer *out, Text comment)
{
    reading_add_note(reading, comment);
    for (size_t i = 0; i < comment.size; i++)
        buffer_append(out, is_line_break(comment.data[i]) ? comment.data + i : " ", 1);
}

/*
 * Copies a string in double quotes, and returns its length in the text. Its escapes are left for
 * json_check to judge, but for \', which JSON lacks.
 */
static size_t put_string(Buffer *out, Text rest)
{
    const char *end = rest.data + rest.size;
    const char *closing = string_closing_quote(rest.data, end, ESCAPES_CODE);
    buffer_put(out, "\"");
    size_t step = 0;
    for (const char *at = rest.data + 1; at < closing; at++) {
        if (task_interrupted(out->task, step++))
            return rest.size;
        bool escape = *at == '\\' && at + 1 < closing;
        at += escape;
        if (*at == '"' || (escape && *at != '\''))
            buffer_put(out, "\\");
        buffer_append(out, at, 1);
    }
    if (closing == end)
        return rest.size;
    buffer_put(out, "\"");
    return (size_t)(closing + 1 - rest.data);
}

/* Quotes a member's bare name, and turns Python's constants into JSON's. Returns its length. */
static size_t put_word(Buffer *out, Text rest)
{
    Text word = {rest.data, 0};
    while (word.size < rest.size && (is_letter(rest.data[word.size]) ||
                                     is_digit(rest.data[word.size]) || rest.data[word.size] == '_'))
        word.size++;
    Text after = text_from(rest, word.size);
    bool is_name = text_starts_with(after, TEXT(":")) || text_starts_with(after, TEXT(" :"));
    const char *constant = text_equals(word, "True")                         ? "true"
                           : text_equals(word, "False")                      ? "false"
                           : text_equals(word, "None")                       ? "null"
                           : !is_name && word_is_among(word, "inf infinity") ? "1e999"
                                                                             : NULL;
    buffer_put(out, is_name ? "\"" : "");
    buffer_append(out, constant ? constant : word.data, constant ? strlen(constant) : word.size);
    buffer_put(out, is_name ? "\"" : "");
    return word.size;
}

static void rewrite_as_json(Reading *reading, Text rest, Buffer *out)
{
    size_t comma = 0; /* the offset in `out` of a comma that may turn out to be trailing, or 0 */
    char last = 0;
    for (size_t step = 0; rest.size && task_ok(out->task) && !task_interrupted(out->task, step);
         step++) {
        char c = (char)(rest.data[0] == '(' ? '[' : rest.data[0] == ')' ? ']' : rest.data[0]);
        size_t size = c == '#' || c == '/' ? comment_length(rest) : 0;
        if (size) {
            put_comment(reading, out, (Text){rest.data, size});
            rest = text_from(rest, size);
            continue;
        }
        if (comma && (c == ']' || c == '}'))
            out->data[comma] = ' ';
        if (!is_blank(c)) {
            comma = c == ',' && last != '[' && last != '{' ? out->size : 0;
            last = c;
        }
        if (c == '"' || c == '\'')
            size = put_string(out, rest);
        else if (is_letter(c))
            size = put_word(out, rest);
        else
            buffer_append(out, c == ';' && rest.size == 1 ? " " : &c, size = 1);
        rest = text_from(rest, size);
    }
}

bool json_accept_loosely(Reading *reading, Text *json)
{
    if (!json_check(*json).problem)
        return true;
    Buffer out = reading_begin_copy(reading, json->data);
    rewrite_as_json(reading, *json, &out);
    if (!reading_use_copy(reading, &out))
        return false;
    *json = text_trim(reading->body);
    return json_require_valid(reading, *json);
}
