/*
 * R's printout, arrays in code and tables of quantities have readers of their own beside this file.
 * Any other table is read in these steps:
 *
 * 1. The separator is chosen, and the last line of values gives the number of columns.
 * 2. Notes are dropped from below, and titles, a size and column labels from above.
 * 3. A first column that counts up is dropped as row labels.
 * 4. The rest goes into a sheet, where an empty field is a blank.
 */
#include "read/sheet/table/table.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/notes.h"
#include "read/sheet/padding.h"
#include "read/sheet/rows.h"
#include "read/sheet/sheet_tiles.h"
#include "read/sheet/table/aligned.h"
#include "read/sheet/table/array_literal.h"
#include "read/sheet/table/fields.h"
#include "read/sheet/table/number_table.h"
#include "read/sheet/table/printout.h"
#include "read/sheet/table/r_matrix.h"
#include "read/sheet/table/separator.h"

#define MOST_HEADING_LINES 24

typedef struct {
    Reading *reading;
    char separator;
    bool column_labels, row_labels;
    const char *first_break; /* the first empty line among the rows */
    size_t rows_above_break;
    bool lost_margin; /* empty fields are the floor, and whole columns of them were dropped */
} Table;

bool recognize_table(Reading *reading)
{
    char separator = 0;
    return r_matrix_is_printed(reading->body) || array_literal_find(reading->body) ||
           printout_is_classic(reading->body) ||
           (rows_split(reading) && separator_choose(reading, &separator) &&
            !separator_misleads(reading, separator));
}

static bool is_empty(const Table *table, Text row)
{
    /* The rule under the heading of a Markdown table counts as empty. */
    if (table->separator == '|' && text_contains(row, TEXT("--")))
        return true;
    /* So does the end of a flat C array that has a line for each row. */
    return text_equals(text_trim(row), "};") || fields_tally(row, table->separator).filled == 0;
}

/* The number of columns, going by the last line that looks like a row of values. */
static size_t typical_count(const Table *table)
{
    const Reading *reading = table->reading;
    for (size_t y = reading->row_count; y-- > 0 && !rows_interrupted(reading, y);)
        if (separator_suits(reading->rows[y], table->separator) &&
            fields_tally(rows_head(reading->rows[y]), table->separator).words < 2)
            return fields_tally(reading->rows[y], table->separator).count;
    return 0;
}

/* Whether a line is a title or a note. A row with one bad value is not, and has to be reported. */
static bool is_prose(const Table *table, Text row, size_t columns)
{
    Tally tally = fields_tally(row, (char)(table->separator ? table->separator : SEPARATOR_BLANKS));
    if (!table->separator && separator_suits(row, SEPARATOR_NONE))
        return false;
    if (rows_is_rule(row))
        return true;
    bool explains = text_contains(row, TEXT("=")) || text_contains(row, TEXT(": ")) ||
                    text_contains(row, TEXT(" - "));
    return tally.words > 1 || (tally.words == 1 && (2 * tally.values <= tally.filled ||
                                                    tally.count != columns || explains));
}

/*
 * Labels count up from 0 or 1. A row as short as 0,1,2 could also be tiles, so it counts only with
 * an empty or missing corner.
 */
static bool are_column_labels(const Table *table, Text row, size_t columns)
{
    Tally tally = fields_tally(row, table->separator);
    Fields fields = fields_of(row, table->separator);
    uint64_t first = 0, number = 0, count = 0;
    Text field;
    for (size_t index = 0; fields_next(&fields, &field) && index < tally.count; index++) {
        bool numbered = field.size && fields_label_number(field, &number);
        bool corner =
            index == 0 && (!numbered || (field.size > 1 && !is_digit(field.data[field.size - 1])));
        if (corner || (count == 0 && !field.size))
            continue;
        first = count ? first : number;
        if (!numbered || number != first + count++)
            return false;
    }
    bool could_be_tiles = is_digit(tally.first.data[0]) && first + count <= 3;
    bool has_corner = tally.blanks > 0 || tally.count + 1 == columns;
    return count >= 2 && first <= 1 && count + 2 >= columns && (!could_be_tiles || has_corner);
}

static bool have_row_labels(const Table *table)
{
    const Reading *reading = table->reading;
    uint64_t first = 0, number = 0, count = 0;
    bool digits = false;
    for (size_t y = 0; y < reading->row_count && table->separator; y++) {
        Text label = fields_tally(reading->rows[y], table->separator).first;
        if (is_empty(table, reading->rows[y]))
            continue;
        if (!fields_label_number(label, &number))
            return false;
        first = count ? first : number;
        digits = label.size == 1 && is_digit(label.data[0]);
        if (first > 1 || number != first + count++)
            return false;
    }
    return count >= 2 && (table->column_labels || !digits || first + count > 3);
}

/* A line of one or two numbers, such as 5 or 5x7. One number is both sides. */
static bool parse_size(Text row, uint64_t size[2])
{
    size_t count = 0;
    while (row.size) {
        if (count < 2 && is_digit(row.data[0]))
            text_take_number(&row, &size[count++]);
        else if (strchr(" \t,;x\"", row.data[0]))
            row = text_from(row, 1);
        else
            return false;
    }
    size[1] = count == 1 ? size[0] : size[1];
    return count > 0;
}

static bool is_size_of(uint64_t first, uint64_t second, uint64_t rows, uint64_t columns)
{
    return (first == rows && second == columns) || (first == columns && second == rows);
}

/* How many of the first lines give the grid's size: one, or one for each side; 0 if none do. */
static size_t size_lines(const Table *table, size_t columns)
{
    const Reading *reading = table->reading;
    uint64_t size[2] = {0}, second[2] = {0}, rows = 0;
    if (!parse_size(reading->rows[0], size))
        return 0;
    for (size_t y = 1; y < reading->row_count; y++)
        rows += reading->rows[y].size > 0;
    if (fields_tally(reading->rows[0], table->separator).count == columns && size[0] <= 1)
        return 0;
    if (is_size_of(size[0], size[1], rows, columns))
        return 1;
    bool two_lines = rows > 1 && columns > 2 && size[0] == size[1] &&
                     parse_size(reading->rows[1], second) && second[0] == second[1];
    return two_lines && is_size_of(size[0], second[0], rows - 1, columns) ? 2 : 0;
}

/* Names such as north, east, south and west head a list of cells, not a grid. */
static bool check_heading(const Table *table, Text row, size_t columns)
{
    Tally tally = fields_tally(row, table->separator);
    if (!strchr(",;\t", table->separator) || !table->separator || tally.filled != columns ||
        columns < 3 || text_contains(row, TEXT("=")))
        return true;
    return reading_fail(table->reading, row.data, ERROR_AMBIGUOUS_BODY, "input",
                        "The columns have names of their own, so this looks like a list of records "
                        "rather than a grid. A table needs one line for each row of tiles.");
}

static void drop_notes(const Table *table, size_t columns)
{
    Reading *reading = table->reading;
    for (size_t notes = 0; reading->row_count > 1 && notes < MOST_HEADING_LINES &&
                           !rows_interrupted(reading, reading->row_count - 1);
         reading->row_count--) {
        Text last = reading->rows[reading->row_count - 1];
        if (is_empty(table, last))
            continue;
        if (!is_prose(table, last, columns))
            break;
        notes_skip_row(reading, last, true);
        notes++;
    }
}

static bool drop_headings(Table *table, size_t columns)
{
    Reading *reading = table->reading;
    for (size_t headings = 0; reading->row_count > 1 && headings < MOST_HEADING_LINES &&
                              !rows_interrupted(reading, 0);) {
        Text row = reading->rows[0];
        size_t lines = 1;
        bool empty = is_empty(table, row);
        if (!empty && table->separator && are_column_labels(table, row, columns)) {
            table->column_labels = true;
        } else if (!empty && is_prose(table, row, columns)) {
            if (!check_heading(table, row, columns))
                return false;
            notes_skip_row(reading, row, false);
        } else if (!empty && (lines = size_lines(table, columns)) == 0) {
            break;
        }
        headings += !empty;
        reading->rows += lines;
        reading->row_count -= lines;
    }
    return true;
}

/* Puts the fields from `first` on. If it `pads`, a row is filled with blanks up to `end`. */
static bool put_row(Sheet *sheet, const Table *table, Text row, size_t first, size_t end, bool pads)
{
    Fields fields = fields_of(row, table->separator);
    Text field;
    size_t filled = pads ? end : fields_tally(row, table->separator).count;
    for (size_t index = 0; index < filled && fields_next(&fields, &field); index++)
        if (task_interrupted(sheet->reading->task, index) ||
            (index >= first && !sheet_put_value(sheet, field, field.data)))
            return false;
    return pads ? padding_end_row(sheet, end - MIN(first, end), 0, row)
                : sheet_end_row(sheet, row.data);
}

static bool put_rows(Sheet *sheet, Table *table)
{
    const Reading *reading = table->reading;
    /* Empty columns at either side are not part of the grid. */
    size_t first = SIZE_MAX, end = 0;
    bool has_holes = false;
    for (size_t y = 0; y < reading->row_count; y++) {
        if (rows_interrupted(reading, y))
            return false;
        Tally tally = fields_tally(reading->rows[y], table->separator);
        first = tally.filled ? MIN(first, tally.blanks + table->row_labels) : first;
        end = MAX(end, tally.count);
        has_holes |= tally.blanks + tally.filled < tally.count;
    }
    table->lost_margin = has_holes && first > (size_t)table->row_labels + (table->separator == '|');
    /* Where empty fields are the floor, a line of them is a corridor. */
    for (size_t y = 0; y < reading->row_count; y++) {
        Text row = reading->rows[y];
        if (rows_interrupted(reading, y))
            return false;
        bool skipped = !row.size || (!has_holes && is_empty(table, row));
        if (skipped && !table->first_break) {
            table->first_break = row.data;
            table->rows_above_break = sheet->height;
        }
        if (!skipped && !put_row(sheet, table, row, first, end, has_holes))
            return false;
    }
    return true;
}

/* An empty line means nothing, unless it lies between two outer walls. */
static bool check_single_maze(const Table *table)
{
    Reading *reading = table->reading;
    size_t y = table->rows_above_break;
    return y < LEAST_MAZE_ROWS || y + LEAST_MAZE_ROWS > reading->grid.height ||
           reading_floor_in_row(reading, y - 1) > 1 || reading_floor_in_row(reading, y) > 1 ||
           rows_refuse_several(reading, table->first_break);
}

bool read_table(Reading *reading)
{
    Table table = {.reading = reading, .separator = SEPARATOR_BLANKS};
    Sheet *sheet = sheet_create(reading);
    const char *literal = array_literal_find(reading->body);
    if (!sheet)
        return false;
    if (r_matrix_is_printed(reading->body))
        return r_matrix_read(sheet) && sheet_to_tiles(sheet);
    if (literal)
        return array_literal_read(sheet, literal) && sheet_to_tiles(sheet);
    if (reading->numbers != NUMBERS_ARE_TILES)
        return number_table_read(sheet) && sheet_to_tiles(sheet);
    if (!rows_split(reading) || !rows_need_several(reading))
        return false;
    sheet->one_is_wall = printout_is_classic(reading->body);
    if (sheet->one_is_wall)
        printout_keep_grid(reading);
    else
        separator_choose(reading, &table.separator);
    size_t columns = typical_count(&table);
    drop_notes(&table, columns);
    if (!task_continue(reading->task) || !drop_headings(&table, columns) ||
        !task_continue(reading->task))
        return false;
    Columns aligned;
    if (table.separator == SEPARATOR_BLANKS && aligned_find(reading, &aligned))
        return aligned_read(sheet, aligned) && sheet_to_tiles(sheet);
    table.row_labels = have_row_labels(&table);
    if (!put_rows(sheet, &table) || !sheet_to_tiles(sheet))
        return false;
    if (table.lost_margin && 2 * reading_floor_in_row(reading, 0) > reading->grid.width)
        task_warn(reading->task, NOTICE("empty_columns_ignored"),
                  "The empty columns on the left were ignored. If they are a corridor, "
                  "write the floor as 0.");
    return check_single_maze(&table);
}
