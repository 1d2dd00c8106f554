/*
 * A table in which any number may stand. A row of 1, 2, 3 could be costs as well as labels, so far
 * less is guessed here than in a table of tiles: labels must be words, or have an empty corner.
 */
#include "read/terrain/number_table.h"

#include "read/text/fields.h"
#include "read/text/rows.h"

static char separator_in(Text row)
{
    for (const char *separator = "\t;,| "; *separator; separator++)
        if (memchr(row.data, *separator, row.size))
            return *separator;
    return SEPARATOR_NONE;
}

static bool is_note(Text row, char separator)
{
    Tally tally = fields_tally(rows_head(row), (char)(separator ? separator : SEPARATOR_BLANKS));
    return !tally.filled || (separator == '|' && text_contains(row, TEXT("--"))) ||
           (tally.words && (2 * tally.words > tally.filled || text_trim(row).data[0] == '#' ||
                            text_contains(row, TEXT("="))));
}

/* Of a Markdown table. */
static bool is_heading(const Reading *reading, size_t y)
{
    return y + 1 < reading->row_count && text_contains(rows_head(reading->rows[y + 1]), TEXT("--"));
}

static bool put_row(Sheet *sheet, Text row, char separator, size_t first)
{
    Fields fields = fields_of(row, separator);
    Text field;
    for (size_t index = 0; fields_next(&fields, &field); index++) {
        bool trails = !field.size && fields.ended;
        if (task_interrupted(sheet->reading->task, index) ||
            (index >= first && !trails && !sheet_put_value(sheet, field, field.data)))
            return false;
    }
    return sheet_end_row(sheet, row.data);
}

bool number_table_read(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    if (!rows_split(reading))
        return false;
    char separator = separator_in(text_trim(reading->rows[reading->row_count / 2]));
    size_t first = 0;
    for (size_t y = 0; y < reading->row_count && !rows_interrupted(reading, y); y++) {
        Text row = reading->rows[y];
        size_t margin = separator == '|' && text_starts_with(text_trim(row), TEXT("|"));
        bool is_top = sheet->height == 0;
        if (is_top && !first && fields_tally(row, separator).blanks == margin + 1)
            first = 1; /* an empty corner: this row and the first column are labels */
        else if ((is_note(row, separator) || is_heading(reading, y)) &&
                 (is_top || rows_is_blank(row)))
            rows_note_skipped(reading, row, false);
        else if (!put_row(sheet, row, separator, first + margin))
            return false;
    }
    return task_ok(reading->task);
}
