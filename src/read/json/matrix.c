/*
 * The rows go into a Sheet, as those of a text do. Unless the document states its encoding, the
 * values then decide it:
 *
 * 1. 0, 1, characters and the markers 2 and 3 are tiles.
 * 2. Larger numbers are our own passages, if every two neighbours agree on the wall between them.
 * 3. Else they are another program's sums of sides, if some order of bits agrees throughout.
 */
#include "read/json/matrix.h"

#include "grid/passages.h"
#include "read/formats/cells/sides.h"
#include "read/json/passage_grid.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/legend/wall_list.h"
#include "read/sheet/rows.h"
#include "read/sheet/sheet.h"
#include "read/sheet/sheet_tiles.h"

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
    for (size_t i = 0; i < count; i++) {
        uint32_t uses = sheet->counts[numbers[i]]++;
        if (RARELY(uses < USES_KEPT))
            sheet->first_uses[numbers[i]][uses] = nth_number(run, i);
    }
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

static bool put_rows(Sheet *sheet, Text matrix)
{
    Reading *reading = sheet->reading;
    Buffer scratch = {.task = reading->task};
    for (JsonCursor cursor = json_enter(matrix); json_at_element(&cursor);) {
        const char *row = cursor.at;
        Text value, text;
        if (*row == '[') {
            cursor.at++;
            if (!put_values(sheet, &cursor, matrix.data + matrix.size, &scratch))
                return false;
        } else if (*row != '"') {
            return reading_fail(reading, row, ERROR_INVALID_MAZE, "",
                                "Row %zu (from 0) is neither a list nor a string. A grid is a list "
                                "of rows, such as [[0, 1], [0, 0]].",
                                sheet->height);
        } else if (!json_next_element(&cursor, &value) ||
                   !json_unescape(reading, value, &scratch, &text) ||
                   !sheet_put_glyphs(sheet, without_line_break(text),
                                     text.data == row + 1 ? NULL : row)) {
            return false;
        }
        if (!sheet_end_row(sheet, row))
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
            (!sheet_put_glyphs(sheet, row, string.data) || !sheet_end_row(sheet, string.data)))
            return false;
    }
    return sheet_end(sheet);
}

static bool refuse_value(const Sheet *sheet, unsigned symbol, Point at, const char *advice)
{
    return reading_fail_with(sheet->reading, sheet->first_uses[symbol][0],
                             FACTS(ERROR_INVALID_MAZE, .reason = "value_not_in_encoding",
                                   .value = sheet_name(sheet, symbol).text,
                                   .point = POSITION(at.x, at.y)),
                             "The value %s at [%d, %d] (row %d) %s.",
                             sheet_name(sheet, symbol).text, at.x, at.y, at.y, advice);
}

static bool to_passages(Sheet *sheet, const Shape *shape)
{
    Reading *reading = sheet->reading;
    Grid *grid = &reading->grid;
    if (!reading_create_grid(reading, shape, sheet->width, sheet->height))
        return false;
    memcpy(grid->open, sheet->symbols.data, grid->size);
    for (unsigned symbol = 1U << shape->direction_count; symbol < SYMBOL_COUNT; symbol++) {
        if (symbol == SYMBOL_MINUS_ONE || !sheet->counts[symbol])
            continue;
        const uint8_t *found = memchr(grid->open, (int)symbol, grid->size);
        return refuse_value(sheet, symbol, grid_point(grid, (Cell)(found - grid->open)),
                            "is not a sum of this shape's directions, nor -1");
    }
    if (sheet->counts[SYMBOL_MINUS_ONE]) {
        for (Cell cell = 0; cell < grid->size; cell++) {
            grid->inside[cell] = grid->open[cell] != SYMBOL_MINUS_ONE;
            grid->open[cell] *= grid->inside[cell];
        }
        grid_apply_mask(grid);
    }
    reading->walls = "passages";
    return json_check_passages(reading);
}

/* 2 and 3 mark the start and the goals, but only as a pair. */
static bool has_numbered_markers(const Sheet *sheet)
{
    return sheet->counts[2] == 1 && sheet->counts[3] > 0;
}

/* The least number that is neither a tile nor a marker; 0 if there is none. */
static unsigned first_other_number(const Sheet *sheet)
{
    /* With no zeros, and blanks or letters for floor, any number may be the wall. */
    if (!sheet->counts[0] && (sheet->counts[SYMBOL_BLANK] || sheet->next_symbol > FIRST_GLYPH))
        return 0;
    for (unsigned number = has_numbered_markers(sheet) ? 4 : 2; number <= SYMBOL_MINUS_ONE;
         number++)
        if (sheet->counts[number])
            return number;
    return 0;
}

/* Offers the values beyond 0, 1 and the markers as wall or as floor. */
static void offer_walls(const Sheet *sheet)
{
    Legend legend;
    legend_begin(&legend, sheet);
    legend.roles[0] = ROLE_FLOOR;
    legend.roles[1] = ROLE_WALL;
    FOR_EACH_UNKNOWN (symbol, &legend)
        if (glyph_is_marker(sheet->glyphs[symbol]) || (symbol <= 3 && has_numbered_markers(sheet)))
            legend.roles[symbol] = ROLE_FLOOR;
    wall_list_offer_unknown(&legend);
}

bool json_sheet_holds(Layout layout)
{
    bool plain = layout.levels <= 1 && !layout.wrap && !layout.woven;
    return plain && (1U << layout_direction_count(layout)) - 1 <= LARGEST_NUMBER;
}

/* Whether the values are another program's sums of sides, which agree throughout. */
static bool are_sides(const Sheet *sheet, Sides *sides, BitOrder *order)
{
    for (unsigned symbol = LARGEST_SIDES + 1; symbol < SYMBOL_COUNT; symbol++)
        if (sheet->counts[symbol])
            return false;
    *sides = (Sides){BUFFER_ITEMS(&sheet->symbols, uint8_t), .width = sheet->width,
                     .height = sheet->height};
    *order = sides_weigh(sheet->reading->task, sides);
    return order->disagreements == 0 && sides_are_convincing(sides, *order);
}

bool json_read_matrix(Reading *reading, Text matrix, const Shape *shape, Encoding encoding)
{
    Task *task = reading->task;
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
    if (!(is_lines ? put_lines : put_rows)(sheet, matrix))
        return false;
    if (encoding == ENCODING_PASSAGES)
        return to_passages(sheet, shape);

    unsigned other =
        reading->options->wall.size || reading->numbers ? 0 : first_other_number(sheet);
    if (!other)
        return sheet_to_tiles(sheet);
    /* Numbers that were not meant as passages would not agree on every wall by chance. */
    if (encoding == ENCODING_UNSTATED && to_passages(sheet, shape))
        return true;
    task_recover(task, ERROR_INVALID_MAZE);
    Sides sides;
    BitOrder order;
    if (encoding == ENCODING_UNSTATED && are_sides(sheet, &sides, &order))
        return sides_to_grid(reading, &sides, order);
    refuse_value(
        sheet, other, sheet_find(sheet, other),
        "is not a tile, which is 0 for floor or 1 for wall. If the values are sums of "
        "open directions, add \"encoding\": \"passages\"; if they are kinds of tile, list the "
        "walls with wall=");
    offer_walls(sheet);
    return false;
}
