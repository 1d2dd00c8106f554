/* Rows of values, as a spreadsheet saves them or a program prints them. */
#include "read/text/table.h"

#include "read/text/fields.h"
#include "read/text/glyphs.h"
#include "read/text/literal.h"
#include "read/text/printout.h"
#include "read/text/rows.h"
#include "read/text/sheet_tiles.h"

#define MOST_HEADING_LINES 24

typedef struct {
    Reading *reading;
    char separator;
    bool column_labels, row_labels;
    const char *first_break; /* the first empty line among the rows */
    size_t rows_above_break;
} Table;

/* Enough of a line to judge it by. */
static Text head_of(Text row)
{
    enum { ENOUGH = 4096 };
    return (Text){row.data, MIN(row.size, ENOUGH)};
}

/* Whether a line could be a row: mostly values, which without a true separator must be digits. */
static bool is_typical(Text row, char separator)
{
    row = head_of(row);
    Tally tally = fields_tally(row, separator);
    size_t digits = 0, separators = 0, solids = 0;
    for (size_t i = 0; i < row.size; i++) {
        digits += is_digit(row.data[i]);
        separators += row.data[i] == separator;
        solids += row.data[i] == '#' || row.data[i] == '_';
    }
    if (separator == SEPARATOR_NONE)
        return 2 * digits >= row.size && digits > 0 && !solids &&
               !text_contains(text_trim(row), TEXT(" "));
    bool digital = 2 * digits >= tally.filled && digits > 0 && !solids;
    if (separator == SEPARATOR_BLANKS || separator == '|')
        return tally.filled >= 2 &&
               (digital || text_contains(row, TEXT("rue")) || text_contains(row, TEXT("alse"))) &&
               3 * tally.values >= 2 * tally.filled &&
               (separator != '|' || !text_contains(row, TEXT("   ")));
    return separators > 0 && tally.count >= 2 && 2 * tally.values >= tally.filled;
}

/* The separator that suits most of a sample of the lines, if one suits half of them. */
static bool choose_separator(const Reading *reading, char *separator)
{
    static const char candidates[] = {'\t', ';', ',', '|', SEPARATOR_BLANKS, SEPARATOR_NONE};
    enum { SAMPLE_SIZE = 32 };
    size_t step = reading->row_count / SAMPLE_SIZE + 1, best = 0, sampled = 0;
    for (size_t y = 0; y < reading->row_count; y += step) {
        Text row = head_of(reading->rows[y]);
        sampled += fields_tally(row, ',').filled && fields_tally(row, ';').filled;
    }
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        size_t typical = 0;
        for (size_t y = 0; y < reading->row_count; y += step)
            typical += is_typical(reading->rows[y], candidates[i]);
        if (typical > best) {
            best = typical;
            *separator = candidates[i];
        }
    }
    /* A few lines of numbers may also head a picture. */
    Text last = text_trim(reading->rows[reading->row_count - 1]);
    bool ends_in_wall = text_starts_with(last, TEXT("###")) || text_starts_with(last, TEXT("%%%"));
    return best > 0 && (ends_in_wall ? 2 * best > sampled : 2 * best >= sampled || best >= 3);
}

/* Digits also appear in pictures: as the walls or the floor alone, or as numbers within cells. */
static bool is_drawn(const Reading *reading, char separator)
{
    Text head = head_of(reading->body);
    if (separator == '|' || separator == SEPARATOR_BLANKS || separator == SEPARATOR_NONE)
        if (text_contains(head, TEXT("+--")))
            return true;
    if (separator == SEPARATOR_NONE && !memchr(reading->body.data, '1', reading->body.size))
        return true;
    return (separator == SEPARATOR_BLANKS || separator == SEPARATOR_NONE) &&
           text_contains(head, TEXT("111")) && !memchr(reading->body.data, '0', reading->body.size);
}

bool recognize_table(Reading *reading)
{
    char separator = 0;
    return literal_find(reading->body) || printout_is_classic(reading->body) ||
           (rows_split(reading) && choose_separator(reading, &separator) &&
            !is_drawn(reading, separator));
}

static bool is_empty(const Table *table, Text row)
{
    /* The rule under the heading of a Markdown table counts as empty. */
    if (table->separator == '|' && text_contains(row, TEXT("--")))
        return true;
    /* So does the end of a flat C array that has a line for each row. */
    return text_equals(text_trim(row), "};") || fields_tally(row, table->separator).filled == 0;
}

static size_t typical_count(const Table *table)
{
    const Reading *reading = table->reading;
    for (size_t y = reading->row_count; y-- > 0 && !task_interrupted(reading->task, y);)
        if (is_typical(reading->rows[y], table->separator) &&
            fields_tally(head_of(reading->rows[y]), table->separator).words < 2)
            return fields_tally(reading->rows[y], table->separator).count;
    return 0;
}

/* A title or a note. A row with one bad value is not, and has to be reported. */
static bool is_prose(const Table *table, Text row, size_t columns)
{
    Tally tally = fields_tally(row, (char)(table->separator ? table->separator : SEPARATOR_BLANKS));
    if (!table->separator && is_typical(row, SEPARATOR_NONE))
        return false;
    if (rows_is_rule(row))
        return true;
    return tally.words > 1 ||
           (tally.words == 1 && (2 * tally.values <= tally.filled || tally.count != columns));
}

/* Labels run on from 0 or 1. So short a series that it could be tiles needs other evidence. */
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

/* One or two numbers alone, which must turn out to be the grid's size. */
static bool parse_size(Text row, uint64_t size[2])
{
    size_t count = 0;
    for (size_t i = 0; i < row.size;) {
        size_t length = 0;
        while (i + length < row.size && is_digit(row.data[i + length]))
            length++;
        if (length ? count == 2 : !strchr(" \t,;x\"", row.data[i]))
            return false;
        if (length)
            text_to_number((Text){row.data + i, length}, &size[count++]);
        i += MAX(length, 1);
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
        columns < 3)
        return true;
    return reading_fail(table->reading, row.data, ERROR_AMBIGUOUS_BODY, "input",
                        "The columns have names of their own, so this looks like a list of records "
                        "rather than a grid. A table needs one line for each row of tiles.");
}

static void drop_notes(const Table *table, size_t columns)
{
    Reading *reading = table->reading;
    for (size_t notes = 0; reading->row_count > 1 && notes < MOST_HEADING_LINES;
         reading->row_count--) {
        Text last = reading->rows[reading->row_count - 1];
        if (is_empty(table, last))
            continue;
        if (!is_prose(table, last, columns))
            break;
        rows_note_skipped(reading, last, true);
        notes++;
    }
}

static bool drop_headings(Table *table, size_t columns)
{
    Reading *reading = table->reading;
    for (size_t headings = 0; reading->row_count > 1 && headings < MOST_HEADING_LINES;) {
        Text row = reading->rows[0];
        size_t lines = 1;
        bool empty = is_empty(table, row);
        if (!empty && table->separator && are_column_labels(table, row, columns)) {
            table->column_labels = true;
        } else if (!empty && is_prose(table, row, columns)) {
            if (!check_heading(table, row, columns))
                return false;
            rows_note_skipped(reading, row, false);
        } else if (!empty && (lines = size_lines(table, columns)) == 0) {
            break;
        }
        headings += !empty;
        reading->rows += lines;
        reading->row_count -= lines;
    }
    return true;
}

static bool put_row(Sheet *sheet, const Table *table, Text row, size_t first, size_t end, bool pads)
{
    Fields fields = fields_of(row, table->separator);
    Text field;
    size_t filled = pads ? end : fields_tally(row, table->separator).count;
    for (size_t index = 0; index < filled; index++) {
        if (!fields_next(&fields, &field))
            field = (Text){row.data + row.size, 0};
        if (index >= first && !sheet_put_value(sheet, field, field.data))
            return false;
    }
    return sheet_end_row(sheet, row.data);
}

static bool put_rows(Sheet *sheet, Table *table)
{
    const Reading *reading = table->reading;
    /* Empty columns at either side are not part of the grid. */
    size_t first = SIZE_MAX, end = 0;
    bool has_holes = false;
    for (size_t y = 0; y < reading->row_count; y++) {
        if (task_interrupted(reading->task, y))
            return false;
        Tally tally = fields_tally(reading->rows[y], table->separator);
        first = tally.filled ? MIN(first, tally.blanks + table->row_labels) : first;
        end = MAX(end, tally.count);
        has_holes |= tally.blanks + tally.filled < tally.count;
    }
    /* Where empty fields are the floor, a line of them is a corridor. */
    for (size_t y = 0; y < reading->row_count; y++) {
        Text row = reading->rows[y];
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
    const char *literal = literal_find(reading->body);
    if (!sheet)
        return false;
    if (literal)
        return literal_read(sheet, literal) && sheet_to_tiles(sheet);
    if (!rows_split(reading) || !rows_need_several(reading))
        return false;
    sheet->one_is_wall = printout_is_classic(reading->body);
    if (sheet->one_is_wall)
        printout_keep_grid(reading);
    else
        choose_separator(reading, &table.separator);
    size_t columns = typical_count(&table);
    drop_notes(&table, columns);
    if (!drop_headings(&table, columns))
        return false;
    table.row_labels = have_row_labels(&table);
    return put_rows(sheet, &table) && sheet_to_tiles(sheet) && check_single_maze(&table);
}
