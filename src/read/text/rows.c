#include "read/text/rows.h"

#include "read/text/words.h"

#define DIGITS "0123456789"
#define MOST_NOTED_LINES 24

Text rows_take_line(Text *rest)
{
    Text line = {rest->data, 0};
    while (line.size < rest->size && !is_line_break(line.data[line.size]))
        line.size++;
    *rest = text_from(*rest, line.size);
    bool pair = text_starts_with(*rest, TEXT("\r\n"));
    *rest = text_from(*rest, pair ? 2 : MIN(rest->size, 1));
    return line;
}

static Text trim_end(Text row)
{
    for (;;) {
        if (row.size && row.data[row.size - 1] == ' ')
            row.size--;
        else if (row.size >= 2 && memcmp(row.data + row.size - 2, "\xC2\xA0", 2) == 0)
            row.size -= 2;
        else
            return row;
    }
}

bool rows_is_blank(Text row)
{
    return text_trim(row).size == 0;
}

void rows_drop_blank_ends(Reading *reading)
{
    while (reading->row_count && rows_is_blank(reading->rows[reading->row_count - 1]))
        reading->row_count--;
    for (; reading->row_count && rows_is_blank(reading->rows[0]); reading->row_count--)
        reading->rows++;
}

bool rows_split(Reading *reading)
{
    if (reading->rows)
        return true;
    size_t count = 0;
    for (Text rest = reading->body; rest.size; count++)
        rows_take_line(&rest);
    /* Two lines a cell is the most that any format needs. */
    if (!reading_check_size(reading, count / 3))
        return false;
    reading->rows = reading->lines = task_alloc(reading->task, count, sizeof(Text));
    reading->line_count = count;
    if (!reading->rows)
        return false;
    for (Text rest = reading->body; rest.size;)
        reading->rows[reading->row_count++] = trim_end(rows_take_line(&rest));
    rows_drop_blank_ends(reading);
    return reading->row_count > 0 ||
           task_fail(reading->task, ERROR_EMPTY_BODY, "The body is blank. Send a maze.");
}

/* Whether one character is as common as a maze's wall or its floor would be. */
static bool is_repetitive(Text row)
{
    enum { LEAST = 3, ONE_IN = 6 };
    size_t counts[UINT8_MAX + 1] = {0}, most = 0;
    row = rows_head(text_trim(row));
    for (size_t i = 0; i < row.size; i++) {
        size_t count = ++counts[(uint8_t)row.data[i]];
        most = MAX(most, count);
    }
    return most >= LEAST && ONE_IN * most >= row.size;
}

bool rows_need_several(Reading *reading)
{
    Text row = reading->rows[0];
    if (reading->row_count > 1)
        return true;
    if (words_are_prose(row))
        return reading_fail(reading, row.data, ERROR_MALFORMED_BODY, "",
                            "The body does not look like a maze: it is one line, \"%s\".",
                            text_excerpt(text_trim(row)).text);
    /* A line that still has its break has lost none. */
    const char *end = row.data + row.size;
    size_t after = reading->body.size - (size_t)(end - reading->body.data);
    bool stripped = !memchr(end, '\n', after) && is_repetitive(row);
    Remedy remedy = stripped ? REMEDY_KEEP_LINE_BREAKS : REMEDY_NONE;
    return reading_fail_with(reading, row.data, FACTS(ERROR_MALFORMED_BODY, .remedy = remedy),
                             "The body is a single line, so it has no rows to read.");
}

bool rows_refuse_several(Reading *reading, const char *where)
{
    return reading_fail(reading, where, ERROR_AMBIGUOUS_BODY, "",
                        "The body seems to hold several mazes. Send one at a time.");
}

/* As in startX = 1, or end_row: 3. */
static bool gives_a_coordinate(const char *after_name)
{
    const char *axis = after_name + strspn(after_name, "_.");
    size_t length = strspn(axis, "abcdefghijklmnopqrstuvwxyz");
    Text word = {axis, length};
    return ((length == 1 && strchr("xyrcij", *axis)) || text_equals(word, "row") ||
            text_equals(word, "col") || text_equals(word, "column")) &&
           (!axis[length] || strpbrk(axis, DIGITS));
}

bool rows_gives_a_point(Text row)
{
    static const char *const names[] = {"start",  "goal", "end",  "exit",
                                        "source", "src",  "dest", "target"};
    enum { LONGEST_NOTE = 200 };
    char line[LONGEST_NOTE + 1] = "";
    for (size_t i = 0; i < MIN(row.size, LONGEST_NOTE); i++)
        line[i] = to_lower(row.data[i]);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *at = strstr(line, names[i]);
        if (!at || (at > line && is_letter(at[-1])))
            continue;
        if (gives_a_coordinate(at + strlen(names[i])))
            return true;
        at += strcspn(at, DIGITS);
        at += strspn(at, DIGITS);
        if (is_digit(at[strspn(at, ", ")]))
            return true;
    }
    return false;
}

/* Numbers alone, as in a programming contest's input, where the first two are the size. */
static bool lists_coordinates(const Reading *reading, Text row)
{
    size_t numbers = 0;
    for (size_t i = 0; i < row.size; i++) {
        if (!is_digit(row.data[i]) && !is_blank(row.data[i]) && row.data[i] != ',')
            return false;
        numbers += is_digit(row.data[i]) && (i == 0 || !is_digit(row.data[i - 1]));
    }
    return numbers >= (text_trim(row).data == text_trim(reading->body).data ? 4 : 2);
}

static void note_point(Reading *reading, Text row, bool below)
{
    bool point = rows_gives_a_point(row) || lists_coordinates(reading, row);
    if (point && !reading->stray_note.size)
        reading->stray_note = text_trim(row);
    if (below || point)
        task_warn(reading->task, "Line %zu was taken for a note, and ignored: \"%s\".",
                  reading_line(reading, row.data), text_excerpt(text_trim(row)).text);
}

void rows_note_skipped(Reading *reading, Text row, bool below)
{
    /* A title of one word, as wide as the maze, may really be its first row. */
    bool fits = reading->row_count > 1 && row.data == reading->rows[0].data &&
                row.size == reading->rows[1].size && !memchr(row.data, ' ', row.size);
    reading_add_note(reading, row);
    note_point(reading, row, below || fits);
}

void rows_note_code(Reading *reading, Text code)
{
    reading_add_note(reading, code);
    for (size_t lines = 0; code.size && lines < MOST_NOTED_LINES && !reading->stray_note.size;
         lines++)
        note_point(reading, rows_take_line(&code), false);
}

void rows_note_below(Reading *reading, Text lines)
{
    for (size_t count = 0; lines.size && count < MOST_NOTED_LINES && task_continue(reading->task);
         count++) {
        Text line = rows_take_line(&lines);
        if (text_trim(line).size > strlen("]);"))
            rows_note_skipped(reading, line, true);
    }
}

bool rows_is_rule(Text row)
{
    row = text_trim(row);
    for (size_t i = 0; i < row.size; i++)
        if (row.data[i] != row.data[0])
            return false;
    return row.size && row.data[0] && strchr("=-~\"'$", row.data[0]);
}

size_t rows_spaces_after(const Reading *reading, Text row)
{
    const char *first = row.data + row.size, *at = first;
    while (at < reading->body.data + reading->body.size && *at == ' ')
        at++;
    return (size_t)(at - first);
}
