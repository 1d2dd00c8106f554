#include "read/sheet/rows.h"

#include "read/sheet/words.h"

/*
 * Searches a piece at a time. Otherwise, in a body whose lines end in CR, every line would search
 * all the rest for LF.
 */
static size_t line_length(Text text)
{
    enum { PIECE = 512 };
    for (size_t done = 0; done < text.size; done += PIECE) {
        const char *piece = text.data + done;
        size_t size = MIN(text.size - done, PIECE);
        const char *feed = memchr(piece, '\n', size);
        const char *carriage = memchr(piece, '\r', feed ? (size_t)(feed - piece) : size);
        if (carriage || feed)
            return (size_t)((carriage ? carriage : feed) - text.data);
    }
    return text.size;
}

Text rows_take_line(Text *rest)
{
    Text line = {rest->data, line_length(*rest)};
    *rest = text_from(*rest, line.size);
    bool pair = text_starts_with(*rest, TEXT("\r\n"));
    *rest = text_from(*rest, pair ? 2 : MIN(rest->size, 1));
    return line;
}

/* Without trailing spaces, the no-break ones too. */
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

void rows_drop_blank_ends(Rows *rows)
{
    while (rows->count && rows_is_blank(rows->at[rows->count - 1]))
        rows->count--;
    for (; rows->count && rows_is_blank(rows->at[0]); rows->count--)
        rows->at++;
}

/* A mail or a chat puts "> " before each line that it quotes. */
static void drop_quote_marks(Rows *rows)
{
    for (size_t y = 0; y < rows->count; y++)
        if (!text_starts_with(rows->at[y], TEXT("> ")))
            return;
    for (size_t y = 0; y < rows->count; y++)
        rows->at[y] = text_from(rows->at[y], strlen("> "));
}

Rows *rows_of(Reading *reading)
{
    Task *task = reading->task;
    if (reading->rows)
        return task_ok(task) ? reading->rows : NULL;
    size_t count = 0;
    for (Text rest = reading->body; rest.size; count++)
        rows_take_line(&rest);
    /* No format needs three lines for a cell, so this bounds the list before it is allocated. */
    Rows *rows = reading_check_size(reading, count / 3) ? task_alloc(task, 1, sizeof *rows) : NULL;
    Text *lines = rows ? task_alloc(task, count, sizeof *lines) : NULL;
    if (!lines)
        return NULL;
    *rows = (Rows){reading, lines, count, lines};
    for (Text rest = reading->body; rest.size;)
        lines[rows->count++] = trim_end(rows_take_line(&rest));
    rows_drop_blank_ends(rows);
    drop_quote_marks(rows);
    if (!rows->count)
        task_fail(task, ERROR_EMPTY_BODY, "The body is blank. Send a maze.");
    return reading->rows = rows->count ? rows : NULL;
}

void rows_skip(Reading *reading, Text line, bool with_warning)
{
    reading_add_note(reading, line);
    if (!with_warning)
        return;
    Excerpt note = text_excerpt(text_trim(line));
    size_t number = reading_line(reading, line.data);
    task_warn(reading->task, NOTICE("line_ignored", .value = note.text, .line = number),
              "Line %zu was taken for a note, and ignored: \"%s\".", number, note.text);
}

void rows_skip_below(Reading *reading, Text lines)
{
    enum { MOST_LINES = 24 };
    for (size_t count = 0; lines.size && count < MOST_LINES; count++) {
        Text line = text_trim(rows_take_line(&lines));
        rows_skip(reading, line, line.size > strlen("]);") && !text_starts_with(line, TEXT("/*")));
    }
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

bool rows_need_several(const Rows *rows)
{
    const Reading *reading = rows->reading;
    Text row = rows->at[0];
    if (rows->count > 1)
        return true;
    if (words_are_prose(row))
        return reading_fail_with(reading, row.data,
                                 FACTS(ERROR_MALFORMED_BODY, .reason = "single_line",
                                       .value = text_excerpt(text_trim(row)).text),
                                 "The body does not look like a maze: it is one line, \"%s\".",
                                 text_excerpt(text_trim(row)).text);
    /* If the line still ends in a break, then nothing has stripped the body's breaks. */
    const char *end = row.data + row.size;
    size_t after = reading->body.size - (size_t)(end - reading->body.data);
    bool stripped = !memchr(end, '\n', after) && is_repetitive(row);
    Remedy remedy = stripped ? REMEDY_KEEP_LINE_BREAKS : REMEDY_NONE;
    return reading_fail_with(reading, row.data,
                             FACTS(ERROR_MALFORMED_BODY, .remedy = remedy, .reason = "single_line"),
                             "The body is a single line, so it has no rows to read.");
}

bool rows_refuse_several(Reading *reading, const char *where)
{
    return reading_fail_with(reading, where, FACTS(ERROR_AMBIGUOUS_BODY, .reason = "several_mazes"),
                             "The body seems to hold several mazes. Send one at a time.");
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
