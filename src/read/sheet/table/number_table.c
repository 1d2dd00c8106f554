/*
 * A table in which any number may stand. A row of 1, 2, 3 could be costs as well as labels, so far
 * less is guessed here than in a table of tiles: labels must be words, or have an empty corner.
 */
#include "read/sheet/table/number_table.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/notes.h"
#include "read/sheet/rows.h"
#include "read/sheet/table/fields.h"
#include "read/sheet/words.h"

static char separator_in(Text row)
{
    for (const char *separator = "\t;,| "; *separator; separator++)
        if (memchr(row.data, *separator, row.size))
            return *separator;
    return SEPARATOR_NONE;
}

/* Whether a line is tiles side by side: only digits, markers and the characters of `wall`. */
static bool is_packed_row(Text row, Text wall)
{
    for (Text rest = text_trim(rows_head(row)); rest.size;) {
        uint32_t glyph = glyph_next(&rest);
        if (!glyph_rank(glyph, TEXT("0123456789SGE")) && !glyph_rank(glyph, wall))
            return false;
    }
    return !rows_is_blank(row);
}

/* A program prints inf or nan where it has no number. Such a row is to be refused, not skipped. */
static bool is_row_with_gaps(Text row, char separator)
{
    size_t gaps = 0;
    Fields fields = fields_of(rows_head(row), separator);
    for (Text field; fields_next(&fields, &field);)
        gaps += word_is_among(field, "inf -inf infinity -infinity nan -nan na null none");
    return gaps && gaps == fields_tally(rows_head(row), separator).words;
}

static bool is_note(Text row, char separator, Text wall)
{
    if (separator ? is_row_with_gaps(row, separator) : is_packed_row(row, wall))
        return false;
    Tally tally = fields_tally(rows_head(row), (char)(separator ? separator : SEPARATOR_BLANKS));
    return !tally.filled || (separator == '|' && text_contains(row, TEXT("--"))) ||
           (tally.words && (2 * tally.words > tally.filled || text_trim(row).data[0] == '#' ||
                            text_contains(row, TEXT("="))));
}

/* Whether a line is the heading of a Markdown table, which has a rule below it. */
static bool is_heading(const Reading *reading, size_t y, char separator)
{
    return separator == '|' && y + 1 < reading->row_count &&
           text_contains(rows_head(reading->rows[y + 1]), TEXT("--"));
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
    sheet->is_packed = separator == SEPARATOR_NONE;
    for (size_t y = 0; y < reading->row_count && !rows_interrupted(reading, y); y++) {
        Text row = reading->rows[y];
        size_t margin = separator == '|' && text_starts_with(text_trim(row), TEXT("|"));
        bool is_top = sheet->height == 0;
        if (is_top && !first && fields_tally(row, separator).blanks == margin + 1)
            first = 1; /* an empty corner: this row and the first column are labels */
        else if (is_top ? is_note(row, separator, reading->options->wall) ||
                              is_heading(reading, y, separator)
                        : rows_is_blank(row))
            notes_skip_row(reading, row, false);
        else if (!put_row(sheet, row, separator, first + margin))
            return false;
    }
    return task_ok(reading->task);
}
