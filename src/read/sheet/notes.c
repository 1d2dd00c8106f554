#include "read/sheet/notes.h"

#include "read/sheet/rows.h"

#define DIGITS "0123456789"
#define MOST_NOTED_LINES 24

/* Whether an axis follows the name of an end, as in startX = 1, or end_row: 3. */
static bool gives_a_coordinate(const char *after_name)
{
    const char *axis = after_name + strspn(after_name, "_.");
    size_t length = strspn(axis, "abcdefghijklmnopqrstuvwxyz");
    Text word = {axis, length};
    return ((length == 1 && strchr("xyrcij", *axis)) || text_equals(word, "row") ||
            text_equals(word, "col") || text_equals(word, "column")) &&
           (!axis[length] || strpbrk(axis, DIGITS));
}

bool notes_name_a_point(Text row)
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

/*
 * A line of numbers alone, as in a programming contest's input. On the body's first line two
 * numbers are only the size, so there it takes four.
 */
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
    bool point = notes_name_a_point(row) || lists_coordinates(reading, row);
    if (point && !reading->stray_note.size)
        reading->stray_note = text_trim(row);
    if (below || point)
        task_warn(reading->task,
                  NOTICE("line_ignored", .value = text_excerpt(text_trim(row)).text,
                         .line = reading_line(reading, row.data)),
                  "Line %zu was taken for a note, and ignored: \"%s\".",
                  reading_line(reading, row.data), text_excerpt(text_trim(row)).text);
}

void notes_skip_row(Reading *reading, Text row, bool below)
{
    /* A title of one word, as wide as the maze, may really be its first row. */
    bool fits = reading->row_count > 1 && row.data == reading->rows[0].data &&
                row.size == reading->rows[1].size && !memchr(row.data, ' ', row.size);
    reading_add_note(reading, row);
    note_point(reading, row, below || fits);
}

void notes_skip_code(Reading *reading, Text code)
{
    reading_add_note(reading, code);
    for (size_t lines = 0; code.size && lines < MOST_NOTED_LINES && !reading->stray_note.size;
         lines++)
        note_point(reading, rows_take_line(&code), false);
}

void notes_skip_below(Reading *reading, Text lines)
{
    for (size_t count = 0; lines.size && count < MOST_NOTED_LINES && task_continue(reading->task);
         count++) {
        Text line = rows_take_line(&lines);
        if (text_trim(line).size > strlen("]);"))
            notes_skip_row(reading, line, true);
    }
}
