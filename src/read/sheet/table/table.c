/*
 * R's printout and arrays in code have readers of their own beside this file. For any other table,
 * separator.c finds what parts its values, headings.c which lines are its rows, and the values go
 * into a sheet, where an empty field is a blank.
 */
#include "read/sheet/table/table.h"

#include "read/ends/border.h"
#include "read/sheet/sheet_tiles.h"
#include "read/sheet/table/aligned.h"
#include "read/sheet/table/array_literal.h"
#include "read/sheet/table/fields.h"
#include "read/sheet/table/headings.h"
#include "read/sheet/table/printout.h"
#include "read/sheet/table/r_matrix.h"

bool recognize_table(Reading *reading)
{
    if (r_matrix_is_printed(reading->body) || array_search(reading->body).array.size ||
        printout_is_classic(reading->body))
        return true;
    const Rows *rows = rows_of(reading);
    return rows && separator_choose(rows, &(TableForm){0});
}

/* The fast path, for digits that each have the separator after them. */
static void put_digits(Sheet *sheet, Fields *fields)
{
    const char *at = fields->rest.data, *end = at + fields->rest.size;
    while (end - at > 2 && is_digit(at[0]) && at[1] == fields->separator && is_digit(at[2]) &&
           sheet_put(sheet, (Symbol)(at[0] - '0'), at))
        at += 2;
    fields->rest = (Text){at, (size_t)(end - at)};
}

/* Puts the fields from `first` on, but for the empty ones at the end. */
static bool put_row(Sheet *sheet, Text row, char separator, size_t first)
{
    if (!separator)
        return sheet_put_glyphs(sheet, text_trim(row), NULL) && sheet_end_row(sheet, row.data, 0);
    Fields fields = fields_of(row, separator);
    size_t empty = 0;
    Text field;
    for (size_t index = 0; fields_next(&fields, &field); index++) {
        if (task_interrupted(sheet->reading->task, index))
            return false;
        empty += index >= first && !field.size;
        if (index < first || !field.size)
            continue;
        sheet->may_pad |= empty > 0 && !sheet->reading->numbers;
        for (; empty > 0; empty--)
            sheet_put(sheet, SYMBOL_BLANK, field.data);
        if (!sheet_put_value(sheet, field, field.data))
            return false;
        put_digits(sheet, &fields);
    }
    return sheet_end_row(sheet, row.data, empty);
}

/* The empty columns on the left, which are not part of the grid. */
static size_t count_margin(const Rows *rows, char separator)
{
    size_t margin = SIZE_MAX;
    for (size_t y = 0; y < rows->count && margin && !rows_interrupted(rows, y); y++) {
        Fields fields = fields_of(rows->at[y], separator);
        Text field = {0};
        size_t empty = 0;
        while (fields_next(&fields, &field) && !field.size)
            empty++;
        margin = field.size ? MIN(margin, empty) : margin;
    }
    return margin == SIZE_MAX ? 0 : margin;
}

/* Where empty fields are the floor, a line of them is a corridor. Elsewhere it is nothing. */
static bool has_empty_fields(const Rows *rows, char separator, size_t margin)
{
    for (size_t y = 0; y < rows->count && !rows_interrupted(rows, y); y++) {
        Tally tally = fields_tally(rows->at[y], separator);
        if (tally.filled && margin + tally.filled < tally.count)
            return true;
    }
    return false;
}

/* Whether the table has no outer wall, but empty fields round its edge. */
static bool has_open_edge(const Rows *rows, const TableForm *form)
{
    size_t empty = 0;
    for (size_t y = 0; y < rows->count && !rows_interrupted(rows, y); y++) {
        Tally tally = fields_tally(rows->at[y], form->separator);
        Text row = text_trim(rows->at[y]);
        if (y == 0 || y + 1 == rows->count)
            empty += MAX(tally.count, form->columns) - tally.filled;
        else if (row.size)
            empty += (size_t)(tally.blanks > 0) + (row.data[row.size - 1] == form->separator);
    }
    return empty > (rows->count < LEAST_MAZE_ROWS ? 0 : USUAL_DOORS);
}

static bool is_empty_row(Text line, const TableForm *form)
{
    return line.size && line.size + 1 >= form->columns && headings_is_empty(line, form->separator);
}

/* In such a table, the lines of empty fields above and below it are corridors too. */
static void restore_empty_rows(Rows *rows, const TableForm *form)
{
    const Text *first = rows->at, *end = rows->at + rows->count;
    while (first > rows->lines && is_empty_row(first[-1], form))
        first--;
    while (end < rows->lines + rows->line_count && is_empty_row(*end, form))
        end++;
    if ((size_t)(end - first) == rows->count || count_margin(rows, form->separator) ||
        !has_open_edge(rows, form))
        return;
    rows->at -= rows->at - first;
    rows->count = (size_t)(end - first);
}

static bool put_rows(Sheet *sheet, const Rows *rows, char separator, bool has_labels)
{
    size_t margin = count_margin(rows, separator);
    enum { UNKNOWN, CORRIDORS, NOTHING } empty_lines = UNKNOWN;
    sheet->lost_columns = margin - (separator == '|' && margin > 0);
    for (size_t y = 0; y < rows->count && !rows_interrupted(rows, y); y++) {
        Text row = rows->at[y];
        bool is_empty = headings_is_empty(row, separator);
        if (is_empty && row.size && !empty_lines)
            empty_lines = has_empty_fields(rows, separator, margin) ? CORRIDORS : NOTHING;
        if (is_empty && (!row.size || empty_lines == NOTHING))
            sheet->first_break = sheet->first_break ? sheet->first_break : sheet->height;
        else if (!put_row(sheet, row, separator, margin + has_labels))
            return false;
    }
    return task_ok(sheet->reading->task);
}

static bool fill_sheet(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    if (r_matrix_is_printed(reading->body))
        return r_matrix_read(sheet);
    FoundArray found = array_search(reading->body);
    if (found.array.size)
        return array_literal_read(sheet, found);
    Rows *rows = rows_of(reading);
    if (!rows || (!reading->numbers && !rows_need_several(rows)))
        return false;
    sheet->one_is_wall = printout_is_classic(reading->body);
    if (sheet->one_is_wall && !printout_keep_grid(rows))
        return false;
    TableForm form;
    bool has_labels = false;
    separator_choose(rows, &form);
    sheet->thousands = form.separator == ';' ? '.' : ',';
    Columns columns;
    if (form.separator == SEPARATOR_BLANKS && aligned_find(rows, &columns))
        return aligned_read(sheet, rows, columns);
    if (!headings_strip(rows, &form, &has_labels))
        return false;
    restore_empty_rows(rows, &form);
    return put_rows(sheet, rows, form.separator, has_labels);
}

bool read_table(Reading *reading)
{
    Sheet *sheet = sheet_create(reading);
    if (!sheet || !fill_sheet(sheet) || !sheet_end(sheet))
        return false;
    if (sheet->one_is_wall)
        printout_mark_corners(reading, sheet->width, sheet->height);
    return sheet_to_tiles(sheet);
}
