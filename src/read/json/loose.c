#include "read/json/loose.h"

#include "read/json/check.h"
#include "read/sheet/rows.h"

static size_t comment_length(Text rest)
{
    if (rest.data[0] == '#' || text_starts_with(rest, TEXT("//")))
        return rows_take_line(&rest).size;
    const char *end =
        text_starts_with(rest, TEXT("/*")) ? memmem(rest.data + 2, rest.size - 2, "*/", 2) : NULL;
    return end ? (size_t)(end - rest.data) + 2 : 0;
}

/* Blanks take its place, so that a fault is still found at its line and column. */
static void put_comment(Reading *reading, Buffer *out, Text comment)
{
    reading_add_note(reading, comment);
    for (size_t i = 0; i < comment.size; i++)
        buffer_append(out, is_line_break(comment.data[i]) ? comment.data + i : " ", 1);
}

static size_t put_string(Buffer *out, Text rest)
{
    size_t size = 1;
    buffer_put(out, "\"");
    for (; size < rest.size && rest.data[size] != rest.data[0]; size++) {
        if (task_interrupted(out->task, size))
            return rest.size;
        bool escape = rest.data[size] == '\\' && size + 1 < rest.size;
        size += escape;
        if (rest.data[size] == '"' || (escape && rest.data[size] != '\''))
            buffer_put(out, "\\");
        buffer_append(out, rest.data + size, 1);
    }
    if (size < rest.size)
        buffer_put(out, "\"");
    return MIN(size + 1, rest.size);
}

static size_t put_word(Buffer *out, Text rest)
{
    Text word = {rest.data, 0};
    while (word.size < rest.size && (is_letter(rest.data[word.size]) ||
                                     is_digit(rest.data[word.size]) || rest.data[word.size] == '_'))
        word.size++;
    Text after = text_from(rest, word.size);
    bool is_name = text_starts_with(after, TEXT(":")) || text_starts_with(after, TEXT(" :"));
    const char *constant = text_equals(word, "True")    ? "true"
                           : text_equals(word, "False") ? "false"
                           : text_equals(word, "None")  ? "null"
                                                        : NULL;
    buffer_put(out, is_name ? "\"" : "");
    buffer_append(out, constant ? constant : word.data, word.size);
    buffer_put(out, is_name ? "\"" : "");
    return word.size;
}

static void tidy(Reading *reading, Text rest, Buffer *out)
{
    size_t comma = 0; /* where one follows a value, with only blanks after it so far */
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
    tidy(reading, *json, &out);
    if (!reading_use_copy(reading, &out))
        return false;
    *json = text_trim(reading->body);
    return json_require_valid(reading, *json);
}
