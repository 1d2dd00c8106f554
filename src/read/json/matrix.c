/*
 * The rows go into a Sheet, as those of a text do. Unless the document states its encoding, the
 * values then decide it:
 *
 * 1. 0, 1, characters and the markers 2 and 3 are tiles.
 * 2. Larger numbers are our own passages, if every two neighbours agree on the wall between them.
 * 3. Else they are another program's sums of sides, if some order of bits agrees nearly throughout.
 * 4. Else they are tiles after all.
 */
#include "read/json/matrix.h"

#include "grid/passages.h"
#include "read/formats/cells/sides.h"
#include "read/json/item.h"
#include "read/json/passage_grid.h"
#include "read/sheet/rows.h"
#include "read/sheet/sheet_tiles.h"
#include "read/sheet/words.h"

enum { LONGEST_RUN = 2048 };

static const char *nth_number(Text run, size_t index)
{
    while (index--)
        text_split(&run, ',');
    return run.data;
}

/*
 * The fast path for a grid: a run of numbers that json_small_numbers has found to have one or two
 * digits each. The processor cannot predict which, so nothing here branches on it: every byte
 * stores the number so far, and only a comma moves on to the next.
 */
static bool put_small_numbers(Sheet *sheet, Text run)
{
    static const uint8_t units[256] = {['1'] = 1, 2, 3, 4, 5, 6, 7, 8, 9};
    Symbol numbers[LONGEST_RUN / 2 + 1];
    size_t count = 0;
    unsigned tens = 0, ones = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < run.size; i++) {
        numbers[count] = (Symbol)(10 * tens + ones);
        count += run.data[i] == ',';
        tens = ones;
        ones = units[(uint8_t)run.data[i]];
    }
    if (!sheet_reserve(sheet, count))
        return false;
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        if (RARELY(!sheet->first_uses[numbers[i]][USES_KEPT - 1]))
            sheet_note_use(sheet, numbers[i], nth_number(run, i));
    return buffer_append(&sheet->symbols, numbers, count);
}

static bool put_values(Sheet *sheet, JsonCursor *cursor, const char *end, Buffer *scratch)
{
    for (Text value, text; json_at_element(cursor);) {
        Text run = {cursor->at, MIN((size_t)(end - cursor->at), LONGEST_RUN)};
        run.size = json_small_numbers(run);
        if (run.size && !put_small_numbers(sheet, run))
            return false;
        cursor->at += run.size;
        json_next_element(cursor, &value);
        if (!json_unescape(sheet->reading, value, scratch, &text) ||
            !sheet_put_value(sheet, text, value.data))
            return false;
    }
    cursor->at++;
    return true;
}

static Text without_line_break(Text row)
{
    while (row.size && is_line_break(row.data[row.size - 1]))
        row.size--;
    return row;
}

/* A row with a member for each column, as pandas writes its records. */
static bool put_members(Sheet *sheet, Text row, Buffer *scratch)
{
    JsonCursor cursor = json_enter(row);
    uint64_t last = 0, column = 0;
    for (Text name, value, text; json_next_member(&cursor, &name, &value); last = column) {
        if (!text_to_number(json_unquoted(name), &column) ||
            (sheet->symbols.size > sheet->row_began && column != last + 1))
            return reading_fail(sheet->reading, name.data, ERROR_INVALID_MAZE, "",
                                "The columns of a row have to be numbered in order.");
        if (!json_unescape(sheet->reading, value, scratch, &text) ||
            !sheet_put_value(sheet, text, value.data))
            return false;
    }
    return true;
}

/* A row that is an object may have a number, which has to agree with its place. */
static bool check_row_number(const Sheet *sheet, Text row, uint64_t *first)
{
    JsonCursor cursor = json_enter(row);
    uint64_t number = 0;
    for (Text name, value; json_next_member(&cursor, &name, &value);) {
        if (!word_is_among(json_unquoted(name), "y row index") || !json_to_whole(value, &number))
            continue;
        *first = sheet->height ? *first : number;
        if (number != *first + sheet->height)
            return reading_fail(
                sheet->reading, value.data, ERROR_INVALID_MAZE, "",
                "This row's number is out of order, so a row seems to be missing or misplaced.");
    }
    return true;
}

/* Leaves the cursor after the row. */
static bool put_row(Sheet *sheet, JsonCursor *cursor, const char *end, Buffer *scratch)
{
    const char *row = cursor->at;
    Text value, text;
    if (*row == '[') {
        cursor->at++;
        return put_values(sheet, cursor, end, scratch);
    }
    json_next_element(cursor, &value);
    if (*row == '{')
        return put_members(sheet, value, scratch);
    if (*row != '"')
        return reading_fail(sheet->reading, row, ERROR_INVALID_MAZE, "",
                            "Row %zu (from 0) is neither a list nor a string. A grid is a list "
                            "of rows, such as [[0, 1], [0, 0]].",
                            sheet->height);
    return json_unescape(sheet->reading, value, scratch, &text) &&
           sheet_put_glyphs(sheet, without_line_break(text), text.data == row + 1 ? NULL : row);
}

static bool put_rows(Sheet *sheet, Text matrix)
{
    Buffer scratch = {.task = sheet->reading->task};
    uint64_t first_number = 0;
    for (JsonCursor cursor = json_enter(matrix); json_at_element(&cursor);) {
        const char *row = cursor.at;
        JsonCursor content = cursor;
        Text object;
        if (*row == '{' && json_next_element(&cursor, &object)) {
            content.at = item_row_content(object).data;
            if (!check_row_number(sheet, object, &first_number))
                return false;
        }
        if (!put_row(sheet, *row == '{' ? &content : &cursor, matrix.data + matrix.size,
                     &scratch) ||
            !sheet_end_row(sheet, row, 0))
            return false;
    }
    return sheet_end(sheet);
}

/* A grid that is one string has a row on each of its lines. */
static bool put_lines(Sheet *sheet, Text string)
{
    Text rest;
    if (!json_to_text(sheet->reading, string, &rest))
        return false;
    while (rest.size) {
        Text row = rows_take_line(&rest);
        if (row.size &&
            (!sheet_put_glyphs(sheet, row, string.data) || !sheet_end_row(sheet, string.data, 0)))
            return false;
    }
    return sheet_end(sheet);
}

static bool to_passages(Sheet *sheet, const Shape *shape)
{
    Reading *reading = sheet->reading;
    Grid *grid = &reading->maze.grid;
    if (!reading_create_grid(reading, shape, sheet->width, sheet->height))
        return false;
    memcpy(grid->open, sheet->symbols.data, grid->size);
    for (unsigned symbol = 1U << shape->direction_count; symbol < SYMBOL_COUNT; symbol++) {
        if (symbol == SYMBOL_MINUS_ONE || !sheet->counts[symbol])
            continue;
        Point at = grid_point(grid, (Cell)sheet_find(sheet, symbol, 0));
        Excerpt name = sheet_name(sheet, symbol);
        return reading_fail_with(
            reading, sheet->first_uses[symbol][0],
            FACTS(ERROR_INVALID_MAZE, .reason = "value_not_in_encoding", .value = name.text,
                  .point = POSITION(at.x, at.y)),
            "The value %s at [%d, %d] (row %d) is not a sum of this shape's directions, nor -1.",
            name.text, at.x, at.y, at.y);
    }
    if (sheet->counts[SYMBOL_MINUS_ONE]) {
        for (Cell cell = 0; cell < grid->size; cell++) {
            grid->inside[cell] = grid->open[cell] != SYMBOL_MINUS_ONE;
            grid->open[cell] *= grid->inside[cell];
        }
        grid_apply_mask(grid);
    }
    reading->provenance.walls = "passages";
    return json_check_passages(reading);
}

/* Whether there is a number that is neither 0, 1, nor one of the markers 2 and 3 as a pair. */
static bool has_other_numbers(const Sheet *sheet)
{
    bool has_markers = sheet->counts[2] == 1 && sheet->counts[3] > 0;
    for (unsigned number = has_markers ? 4 : 2; number <= SYMBOL_MINUS_ONE; number++)
        if (sheet->counts[number])
            return true;
    return false;
}

bool json_sheet_holds(Layout layout)
{
    bool plain = layout.levels <= 1 && !layout.wrap && !layout.woven;
    return plain && (1U << layout_direction_count(layout)) - 1 <= LARGEST_NUMBER;
}

/* Whether the values are another program's sums of sides, which agree but for slips. */
static bool are_sides(const Sheet *sheet, Sides *sides, BitOrder *order)
{
    for (unsigned symbol = LARGEST_SIDES + 1; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol])
            return false;
    *sides = (Sides){BUFFER_ITEMS(&sheet->symbols, uint8_t), .width = sheet->width,
                     .height = sheet->height};
    *order = sides_weigh(sheet->reading->task, sides);
    bool is_large = false;
    for (unsigned symbol = 4; symbol <= LARGEST_SIDES; symbol++)
        is_large |= sheet->counts[symbol] > 0;
    return (is_large || order->disagreements == 0) && sides_are_convincing(sides, *order);
}

bool json_read_sheet(Sheet *sheet, Encoding encoding)
{
    Reading *reading = sheet->reading;
    if (encoding == ENCODING_PASSAGES)
        return to_passages(sheet, sheet->shape);
    if (encoding != ENCODING_UNSTATED || reading->options->wall.size || reading->numbers ||
        !has_other_numbers(sheet))
        return sheet_to_tiles(sheet);
    /* Numbers that were not meant as passages would not agree on every wall by chance. */
    if (to_passages(sheet, &shape_square))
        return true;
    Sides sides;
    BitOrder order;
    return task_recover(reading->task, ERROR_INVALID_MAZE) &&
           (are_sides(sheet, &sides, &order) ? sides_to_grid(reading, &sides, order)
                                             : sheet_to_tiles(sheet));
}

bool json_read_matrix(Reading *reading, Text matrix, const Shape *shape, Encoding encoding)
{
    bool is_lines = matrix.data[0] == '"' && text_contains(matrix, TEXT("\\n"));
    if (matrix.data[0] != '[' && !is_lines)
        return reading_fail(reading, matrix.data, ERROR_INVALID_MAZE, "",
                            "The grid must be a list of rows, such as [[0, 1], [0, 0]].");
    Sheet *sheet = sheet_create(reading);
    if (!sheet)
        return false;
    sheet->shape = shape;
    sheet->holds_passages = encoding == ENCODING_PASSAGES;
    sheet->one_is_wall = encoding == ENCODING_TILES;
    return (is_lines ? put_lines : put_rows)(sheet, matrix) && json_read_sheet(sheet, encoding);
}
