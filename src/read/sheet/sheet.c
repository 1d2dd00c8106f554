#include "read/sheet/sheet.h"

#include "base/decimal.h"
#include "base/flood_fill.h"
#include "read/sheet/glyphs.h"

#include <stdio.h>

Sheet *sheet_create(Reading *reading)
{
    Sheet *sheet = task_zalloc(reading->task, 1, sizeof *sheet);
    if (!sheet)
        return NULL;
    sheet->reading = reading;
    sheet->symbols.task = sheet->others.task = sheet->short_rows.task = reading->task;
    sheet->next_symbol = FIRST_GLYPH;
    sheet->glyphs[SYMBOL_BLANK] = ' ';
    for (uint32_t digit = 0; digit <= 9; digit++)
        sheet->glyphs[digit] = '0' + digit;
    return sheet;
}

bool sheet_reserve(Sheet *sheet, size_t count)
{
    const Reading *reading = sheet->reading;
    size_t size = sheet->symbols.size;
    if (sheet->symbols.capacity - size > count)
        return true;
    /* A value and its separator take two bytes of the body, so one allocation is usually enough. */
    size_t wanted = MIN(MAX(size, reading->body.size / 2), reading->options->max_cells);
    return reading_check_size(reading, size + count) && task_continue(reading->task) &&
           buffer_grow(&sheet->symbols, wanted + count);
}

static bool symbol_for(Sheet *sheet, uint32_t glyph, const char *where, Symbol *symbol)
{
    unsigned found = SYMBOL_BLANK;
    while (found < sheet->next_symbol && sheet->glyphs[found] != glyph)
        found++;
    if (glyph < ' ')
        return reading_fail(sheet->reading, where, ERROR_MALFORMED_BODY, "",
                            "The maze holds %s, whose width cannot be known. Use spaces.",
                            glyph == '\t' ? "a tab" : "a control character");
    if (found == SYMBOL_COUNT)
        return reading_fail_with(sheet->reading, where,
                                 FACTS(ERROR_INVALID_MAZE, .reason = "too_many_symbols"),
                                 "The body has too many different characters to be a maze.");
    sheet->next_symbol += found == sheet->next_symbol;
    sheet->glyphs[found] = glyph;
    *symbol = (Symbol)found;
    if (glyph < COUNT_OF(sheet->of_ascii))
        sheet->of_ascii[glyph] = *symbol;
    return true;
}

bool sheet_look_up_and_put(Sheet *sheet, uint32_t glyph, const char *where)
{
    Symbol symbol = 0;
    return symbol_for(sheet, glyph, where, &symbol) && sheet_put(sheet, symbol, where);
}

bool sheet_put_glyphs(Sheet *sheet, Text glyphs, const char *where)
{
    sheet->is_packed = true;
    while (glyphs.size) {
        const char *at = where ? where : glyphs.data;
        if (!sheet_put_glyph(sheet, glyph_next(&glyphs), at))
            return false;
    }
    return true;
}

bool sheet_parse_number(Text field, double *value)
{
    /* A leading + or . is refused: in "+1" or ".1" it is more likely a wall or a floor symbol. */
    return field.size && (is_digit(field.data[0]) || field.data[0] == '-') &&
           decimal_parse_with_comma(field, value);
}

bool sheet_value_of(const Sheet *sheet, unsigned symbol, double *value)
{
    if (symbol > SYMBOL_MINUS_ONE)
        *value = sheet->numbers[symbol];
    else
        *value = symbol == SYMBOL_MINUS_ONE ? -1 : symbol == SYMBOL_255 ? UINT8_MAX : (int)symbol;
    return symbol < SYMBOL_BLANK || sheet->glyphs[symbol] == ANY_NUMBER;
}

bool sheet_number_symbol(Text field, Symbol *symbol)
{
    if (text_is_keyword(field, "true") || text_is_keyword(field, "false")) {
        *symbol = text_is_keyword(field, "true");
        return true;
    }
    double value = 0;
    if (!sheet_parse_number(field, &value) || !(value >= -1 && value <= UINT8_MAX) ||
        value != (int)value)
        return false;
    *symbol = value < 0 ? SYMBOL_MINUS_ONE : value == UINT8_MAX ? SYMBOL_255 : (Symbol)value;
    return value <= LARGEST_NUMBER || value == UINT8_MAX;
}

static bool is_one_glyph_at_most(Text field)
{
    if (field.size)
        glyph_next(&field);
    return field.size == 0;
}

bool sheet_is_value(Text field)
{
    Symbol symbol = 0;
    return is_one_glyph_at_most(field) || sheet_number_symbol(field, &symbol);
}

static bool put_any_number(Sheet *sheet, double value, const char *where)
{
    unsigned found = FIRST_GLYPH;
    while (found < sheet->next_symbol &&
           (sheet->glyphs[found] != ANY_NUMBER || sheet->numbers[found] != value))
        found++;
    if (found == SYMBOL_COUNT)
        return reading_fail_with(sheet->reading, where,
                                 FACTS(ERROR_INVALID_MAZE, .reason = "too_many_symbols"),
                                 "The body has too many different values to be a maze.");
    sheet->next_symbol += found == sheet->next_symbol;
    sheet->glyphs[found] = ANY_NUMBER;
    sheet->numbers[found] = value;
    return sheet_put(sheet, (Symbol)found, where);
}

static bool put_quantity(Sheet *sheet, Text field, const char *where)
{
    double value = 0;
    if (!decimal_parse_with_comma(field, &value))
        return reading_fail(sheet->reading, where, ERROR_INVALID_MAZE, "",
                            "The value %s at [%zu, %zu] is not a number.", text_excerpt(field).text,
                            sheet->symbols.size - sheet->row_began, sheet->height);
    if (value >= 0 && value <= LARGEST_NUMBER && value == (int)value)
        return sheet_put(sheet, (Symbol)value, where);
    return buffer_append(&sheet->others, &value, sizeof value) &&
           sheet_put(sheet, SYMBOL_OTHER, where);
}

bool sheet_put_value(Sheet *sheet, Text field, const char *where)
{
    Symbol symbol = 0;
    if (is_one_glyph_at_most(field))
        return sheet_put_glyph(sheet, field.size ? glyph_next(&field) : ' ', where);
    if (sheet->reading->numbers != NUMBERS_ARE_TILES && !sheet->holds_passages)
        return put_quantity(sheet, field, where);
    if (sheet_number_symbol(field, &symbol))
        return sheet_put(sheet, symbol, where);
    double value = 0;
    bool is_number = sheet_parse_number(field, &value);
    if (is_number && sheet->reading->options->wall.size && !sheet->holds_passages)
        return put_any_number(sheet, value, where);
    return reading_fail_with(
        sheet->reading, where,
        FACTS(ERROR_INVALID_MAZE, .reason = "value_not_a_tile", .value = text_excerpt(field).text,
              .point = POSITION(sheet->symbols.size - sheet->row_began, sheet->height)),
        "The value %s at [%zu, %zu] is not a tile or a cell. A tile is 0 for "
        "floor or 1 for wall, or a single character.%s",
        text_excerpt(field).text, sheet->symbols.size - sheet->row_began, sheet->height,
        is_number && !sheet->holds_passages ? " For other numbers, list the walls with wall=."
                                            : "");
}

static bool refuse_ragged(const Sheet *sheet, const char *where, size_t row, size_t length,
                          const char *other, size_t other_length)
{
    return reading_fail_with(sheet->reading, where, FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
                             "The grid is ragged: row %zu (from 0) has %zu values, but %s has %zu. "
                             "Add or remove values until they agree.",
                             row, length, other, other_length);
}

bool sheet_end(const Sheet *sheet)
{
    if (sheet->first_rows[1])
        return refuse_ragged(sheet, sheet->first_rows[1], 1, sheet->second_length, "row 0",
                             sheet->width);
    return sheet->symbols.size == sheet->row_began ||
           reading_fail(sheet->reading, NULL, ERROR_MALFORMED_BODY, "",
                        "There are values after the grid's last row. Remove them.");
}

bool sheet_end_row(Sheet *sheet, const char *where)
{
    size_t length = sheet->symbols.size - sheet->row_began;
    bool rings = sheet->shape && shape_can(sheet->shape, GRID_HAS_RINGS);
    if (sheet->height == 0 || rings)
        sheet->width = rings ? sheet->shape->row_length((int32_t)sheet->height) : length;
    if (sheet->first_rows[1])
        return length == sheet->second_length
                   ? refuse_ragged(sheet, sheet->first_rows[0], 0, sheet->width, "row 1", length)
                   : sheet_end(sheet);
    if (length != sheet->width && (sheet->height > 1 || rings))
        return refuse_ragged(sheet, where, sheet->height, length, rings ? "that ring" : "row 0",
                             sheet->width);
    if (sheet->height == 0 || length != sheet->width) {
        sheet->first_rows[sheet->height] = where;
        sheet->second_length = length;
    }
    sheet->row_began = sheet->symbols.size;
    sheet->height++;
    return !task_interrupted(sheet->reading->task, sheet->height) &&
           reading_check_size(sheet->reading, MAX(sheet->symbols.size, sheet->height));
}

Excerpt sheet_name(const Sheet *sheet, unsigned symbol)
{
    Excerpt name;
    double value = 0;
    if (sheet_value_of(sheet, symbol, &value))
        snprintf(name.text, sizeof name.text, "%.10g", value);
    else
        snprintf(name.text, sizeof name.text, "'%.8s'", glyph_excerpt(sheet->glyphs[symbol]).text);
    return name;
}

Point sheet_find(const Sheet *sheet, unsigned symbol)
{
    const char *found = memchr(sheet->symbols.data, (int)symbol, sheet->symbols.size);
    return sheet_point(sheet, (size_t)(found - sheet->symbols.data));
}

bool sheet_has_one_floor(const Sheet *sheet, unsigned wall)
{
    size_t tiles = sheet->symbols.size - sheet->counts[wall], first = 0;
    FloodFill fill;
    if (!tiles || !flood_fill_create(sheet->reading->task, (uint32_t)sheet->width,
                                     (uint32_t)sheet->height, &fill))
        return false;
    bool is_floor[SYMBOL_COUNT];
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        is_floor[symbol] = symbol != wall;
    while (sheet_at(sheet, first) == wall)
        first++;
    flood_fill_add(&fill, sheet_point(sheet, first).x, sheet_point(sheet, first).y);
    bool is_one = flood_fill_spread(&fill, BUFFER_ITEMS(&sheet->symbols, Symbol), is_floor) &&
                  fill.count == tiles;
    flood_fill_free(&fill);
    return is_one;
}
