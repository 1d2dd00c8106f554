/*
 * A maze that is copied from a program comes in strings: one of several lines, or one for each row.
 * The lines near the top are searched for a run of strings that each stand as a statement or an
 * argument would. The first run that looks like a maze, and not like prose, becomes the body.
 */
#include "read/sheet/pasted_quotes.h"

#include "read/sheet/rows.h"
#include "read/sheet/table/array_search.h"
#include "read/sheet/words.h"
#include "read/string_lexer.h"

/* A string has to begin this near the top, so that large bodies are not searched for one. */
#define NEAR_THE_TOP 8192

/* The straight form of the curly quote that the text begins with, or 0. */
static char straightened(Text rest)
{
    if (rest.size < 3 || rest.data[0] != '\xE2' || rest.data[1] != '\x80')
        return 0;
    uint8_t last = (uint8_t)rest.data[2];
    return (char)(last < 0x98 || last > 0x9F ? 0 : last < 0x9C ? '\'' : '"');
}

static void straighten_line(Buffer *copy, Text line)
{
    const char *end = line.data + line.size;
    bool in_curly = false;
    for (size_t step = 0; line.size && !task_interrupted(copy->task, step); step++) {
        char straight = straightened(line);
        size_t size = line.data[0] == '\\' && line.size > 1 ? 2 : 1;
        if (line.data[0] == '"' && !in_curly) {
            const char *closing = string_closing_quote(line.data, end, ESCAPES_CODE);
            size = (size_t)(closing - line.data) + (closing < end);
        } else if (line.data[0] == '"' || straight == '"') {
            in_curly = !in_curly;
        }
        buffer_append(copy, straight ? &straight : line.data, size);
        line = text_from(line, straight ? strlen("“") : size);
    }
}

bool quotes_straighten(Reading *reading)
{
    Text rest = reading->body;
    if (!text_contains(rest, TEXT("\xE2\x80")))
        return true;
    Buffer copy = reading_begin_copy(reading, rest.data);
    for (size_t y = 0; rest.size && task_ok(copy.task) && !task_interrupted(copy.task, y); y++) {
        const char *first = rows_take_line(&rest).data;
        straighten_line(&copy, (Text){first, (size_t)(rest.data - first)});
    }
    return reading_use_copy(reading, &copy);
}

static Text rest_from(const Reading *reading, const char *at)
{
    return text_from(reading->body, (size_t)(at - reading->body.data));
}

/* Whether a statement could have this between its string and the end of the line. */
static bool ends_statement(Text after)
{
    while (after.size && after.data[0] && strchr(" \t,;+)\\", after.data[0]))
        after = text_from(after, 1);
    return !after.size || is_line_break(after.data[0]) || text_starts_with(after, TEXT("//")) ||
           text_starts_with(after, TEXT("# ")) ||
           (after.size > 1 && after.data[0] == '.' && is_letter(after.data[1]));
}

/* A string that begins the line, or is assigned or passed there, and that ends its statement. */
static bool string_in_line(const Reading *reading, Text line, StringLiteral *string)
{
    enum { LONGEST_CODE = 120 };
    size_t at = 0;
    while (at < MIN(line.size, LONGEST_CODE) && (!line.data[at] || !strchr("\"'`", line.data[at])))
        at++;
    if (at == MIN(line.size, LONGEST_CODE))
        return false;
    if (at >= 2 && memcmp(line.data + at - 2, "r#", 2) == 0)
        at -= 2;
    else if (at >= 1 && line.data[at - 1] == 'R')
        at--;
    Text code = text_trim((Text){line.data, at});
    code.size -= code.size && code.data[code.size - 1] && strchr("rbf@", code.data[code.size - 1]);
    code = text_trim(code);
    bool placed =
        !code.size || strchr("=(+<", code.data[code.size - 1]) || text_contains(code, TEXT("<-"));
    return placed && string_literal_at(rest_from(reading, line.data + at), string) &&
           ends_statement(rest_from(reading, string->end));
}

/* Whether a line break, real or escaped, has more after it. */
static bool has_several_lines(Text content)
{
    for (size_t i = 0; i + 1 < content.size; i++)
        if (is_line_break(content.data[i]) ||
            (content.data[i] == '\\' && content.data[i + 1] == 'n' && i + 2 < content.size))
            return true;
    return false;
}

/* The strings of consecutive lines: one of several lines, or several of one. */
typedef struct {
    const char *first, *end;
    size_t count;
    bool is_multiline, has_equal_widths;
} StringRun;

/*
 * The run that begins with the first line of `rest`. Appends its rows to `copy`, if that is given.
 */
static StringRun run_at(const Reading *reading, Text rest, Buffer *copy)
{
    StringRun run = {.first = rest.data, .has_equal_widths = true};
    Buffer scratch = {.task = reading->task};
    size_t width = 0;
    for (StringLiteral string;
         rest.size && !run.is_multiline && !task_interrupted(reading->task, run.count);) {
        if (!string_in_line(reading, rows_take_line(&rest), &string) || string.content.size < 2)
            break;
        bool is_multiline = has_several_lines(string.content);
        if (is_multiline && run.count)
            break;
        run.is_multiline = is_multiline;
        run.has_equal_widths &= run.count++ == 0 || string.content.size == width;
        width = string.content.size;
        run.end = string.end;
        if (!copy)
            continue;
        Text rows;
        if (!string_unescape(string.content, string.escapes, &scratch, &rows))
            break;
        buffer_append(copy, rows.data, rows.size);
        if (copy->size && copy->data[copy->size - 1] != '\n')
            buffer_put(copy, "\n");
    }
    buffer_free(&scratch);
    return run;
}

static bool holds_maze(const Reading *reading, StringRun run)
{
    if (!run.count)
        return false;
    Text text = {run.first, (size_t)(run.end - run.first)};
    bool most_of_body = 2 * text.size > text_trim(reading->body).size;
    StringLiteral first;
    return string_in_line(reading, rows_take_line(&text), &first) &&
           !words_are_prose(first.content) &&
           (run.is_multiline || (run.count >= 2 && most_of_body) ||
            (run.count >= LEAST_MAZE_ROWS && run.has_equal_widths));
}

/* The first run that holds a maze, and begins before `limit`. */
static bool find_run(const Reading *reading, Text rest, const char *limit, StringRun *run)
{
    while (rest.size && rest.data < limit && task_continue(reading->task)) {
        *run = run_at(reading, rest, NULL);
        if (holds_maze(reading, *run))
            return true;
        rest = run->count ? rest_from(reading, run->end) : rest;
        rows_take_line(&rest);
    }
    return false;
}

bool quotes_unwrap(Reading *reading)
{
    Text body = reading->body, head = {body.data, MIN(body.size, NEAR_THE_TOP)};
    /* An object is left to the JSON reader, and four quotes in a row are a wall. */
    if (text_starts_with(text_trim(head), TEXT("{")) || text_contains(head, TEXT("\"\"\"\"")) ||
        text_contains(head, TEXT("''''")) || text_contains(head, TEXT("````")))
        return true;
    if (!memchr(head.data, '"', head.size) && !memchr(head.data, '\'', head.size) &&
        !memchr(head.data, '`', head.size))
        return true;
    /* Strings within brackets are left to array_literal.c, and so is an array that is larger. */
    Text array = array_search(body).array;
    StringRun run, another;
    if (!find_run(reading, body, head.data + head.size, &run) ||
        (array.size && ((size_t)(run.end - run.first) < array.size ||
                        (run.end > array.data && run.first < array.data + array.size))))
        return task_ok(reading->task);
    Text after = rest_from(reading, run.end), below = after;
    rows_take_line(&below);
    if (find_run(reading, below, below.data + MIN(below.size, NEAR_THE_TOP), &another))
        return rows_refuse_several(reading, another.first);
    reading_add_note(reading, (Text){body.data, (size_t)(run.first - body.data)});
    reading_add_note(reading, after);
    Buffer copy = reading_begin_copy(reading, run.first);
    run_at(reading, rest_from(reading, run.first), &copy);
    return reading_use_copy(reading, &copy);
}
