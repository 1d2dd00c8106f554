#include "read/sheet/sheet.h"

#include "base/decimal.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/words.h"

#include <math.h>
#include <stdio.h>

Sheet *sheet_create(Reading *reading)
{
    Sheet *sheet = task_zalloc(reading->task, 1, sizeof *sheet);
    if (!sheet)
        return NULL;
    sheet->reading = reading;
    sheet->symbols.task = sheet->others.task = sheet->rows.task = reading->task;
    sheet->thousands = ',';
    sheet->next_symbol = FIRST_GLYPH;
    sheet->glyphs[SYMBOL_BLANK] = ' ';
    sheet->glyphs[SYMBOL_OTHER] = ANY_NUMBER;
    for (uint32_t digit = 0; digit <= 9; digit++)
        sheet->glyphs[digit] = '0' + digit;
    sheet->listed_count = values_list(reading->options->wall, sheet->listed);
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

static bool put_new_symbol(Sheet *sheet, uint32_t glyph, double number, const char *where)
{
    if (sheet->next_symbol == SYMBOL_COUNT)
        return reading_fail_with(sheet->reading, where,
                                 FACTS(ERROR_INVALID_MAZE, .reason = "too_many_symbols"),
                                 "The body has too many different characters to be a maze.");
    sheet->glyphs[sheet->next_symbol] = glyph;
    sheet->numbers[sheet->next_symbol] = number;
    return sheet_put(sheet, (Symbol)sheet->next_symbol++, where);
}

bool sheet_look_up_and_put(Sheet *sheet, uint32_t glyph, const char *where)
{
    if (glyph < ' ')
        return reading_fail(sheet->reading, where, ERROR_MALFORMED_BODY, "",
                            "The maze holds %s, whose width cannot be known. Use spaces.",
                            glyph == '\t' ? "a tab" : "a control character");
    unsigned found = SYMBOL_BLANK;
    while (found < sheet->next_symbol && sheet->glyphs[found] != glyph)
        found++;
    if (glyph < COUNT_OF(sheet->of_ascii))
        sheet->of_ascii[glyph] = (Symbol)found;
    return found < sheet->next_symbol ? sheet_put(sheet, (Symbol)found, where)
                                      : put_new_symbol(sheet, glyph, 0, where);
}

/* The fast path: digits, and ASCII characters that have been met. Returns how many it took. */
static size_t put_known_glyphs(Sheet *sheet, Text glyphs)
{
    Symbol *out = BUFFER_ITEMS(&sheet->symbols, Symbol) + sheet->symbols.size;
    size_t count = 0, room = MIN(glyphs.size, sheet->symbols.capacity - sheet->symbols.size);
    for (; count < room && (uint8_t)glyphs.data[count] < COUNT_OF(sheet->of_ascii); count++) {
        char c = glyphs.data[count];
        Symbol symbol = is_digit(c) ? (Symbol)(c - '0') : sheet->of_ascii[(uint8_t)c];
        if (RARELY(!sheet->first_uses[symbol][USES_KEPT - 1] || (!symbol && c != '0')))
            break;
        out[count] = symbol;
    }
    sheet->symbols.size += count;
    return count;
}

bool sheet_put_glyphs(Sheet *sheet, Text glyphs, const char *where)
{
    sheet->is_packed = true;
    while (glyphs.size) {
        const char *at = where ? where : glyphs.data;
        if (!sheet_put_glyph(sheet, glyph_next(&glyphs), at))
            return false;
        glyphs = text_from(glyphs, put_known_glyphs(sheet, glyphs));
    }
    return true;
}

/* Notes what a number shows of the sign that may group thousands or begin a fraction. */
static void note_grouping(Sheet *sheet, Text number, const char *where)
{
    Text whole, after;
    if (!text_cut(number, (Text){&sheet->thousands, 1}, &whole, &after))
        return;
    if (whole.size > 3 || after.size != 3 || number.data[0] == '0') {
        sheet->has_fraction = true;
    } else if (!sheet->grouped_at) {
        sheet->grouped = text_excerpt(number);
        sheet->grouped_at = where;
    }
}

static bool put_number(Sheet *sheet, double value, const char *where)
{
    /* Beyond so many, the numbers are costs or kinds of floor, and need not be told apart. */
    enum { MOST_TOLD_APART = 24 };
    if (value >= 0 && value <= LARGEST_NUMBER && value == (int)value)
        return sheet_put(sheet, (Symbol)value, where);
    if (isinf(value) && value > 0)
        return sheet_put_glyph(sheet, U'∞', where);
    if (sheet->reading->numbers != NUMBERS_ARE_TILES && !sheet->holds_passages)
        return buffer_append(&sheet->others, &value, sizeof value) &&
               sheet_put(sheet, SYMBOL_OTHER, where);
    if (value == -1)
        return sheet_put(sheet, SYMBOL_MINUS_ONE, where);
    for (unsigned symbol = FIRST_GLYPH; symbol < sheet->next_symbol; symbol++)
        if (sheet->glyphs[symbol] == ANY_NUMBER && sheet->numbers[symbol] == value)
            return sheet_put(sheet, (Symbol)symbol, where);
    if (sheet->next_symbol < FIRST_GLYPH + MOST_TOLD_APART ||
        values_include(sheet->listed, sheet->listed_count, value))
        return put_new_symbol(sheet, ANY_NUMBER, value, where);
    if (!sheet->first_uses[SYMBOL_OTHER][0])
        sheet->numbers[SYMBOL_OTHER] = value;
    return sheet_put(sheet, SYMBOL_OTHER, where);
}

bool sheet_put_value(Sheet *sheet, Text field, const char *where)
{
    Text rest = field;
    uint32_t glyph = rest.size ? glyph_next(&rest) : ' ';
    if (!rest.size)
        return sheet_put_glyph(sheet, glyph, where);
    bool are_tiles = sheet->reading->numbers == NUMBERS_ARE_TILES;
    double value = 0;
    if (value_parse(field, &value) || (!are_tiles && decimal_parse(field, &value))) {
        note_grouping(sheet, field, where);
        return put_number(sheet, value, where);
    }
    /* JSON has no infinity, so its writers put null for one. */
    glyph = sheet->reading->numbers == NUMBERS_ARE_COSTS && word_is_among(field, "null none")
                ? U'∞'
                : value_glyph_of_word(field);
    if (glyph)
        return sheet_put_glyph(sheet, glyph, where);
    size_t x = sheet->symbols.size - sheet->row_began;
    return reading_fail_with(
        sheet->reading, where,
        FACTS(ERROR_INVALID_MAZE, .reason = are_tiles ? "value_not_a_tile" : "value_not_a_quantity",
              .value = text_excerpt(field).text, .point = POSITION(x, sheet->height)),
        "The value %s at [%zu, %zu] is not a %s.", text_excerpt(field).text, x, sheet->height,
        are_tiles ? "tile or a cell. A tile is a number, a single character, or a word such as wall"
                  : "number");
}

bool sheet_end_row(Sheet *sheet, const char *where, size_t spaces)
{
    SheetRow row = {where, (uint32_t)(sheet->symbols.size - sheet->row_began),
                    (uint32_t)MIN(spaces, UINT16_MAX)};
    sheet->row_began = sheet->symbols.size;
    sheet->height++;
    return !task_interrupted(sheet->reading->task, sheet->height) &&
           reading_check_size(sheet->reading, MAX(sheet->symbols.size, sheet->height)) &&
           buffer_append(&sheet->rows, &row, sizeof row);
}

/* The length that most rows have, by Boyer and Moore's majority vote. */
static size_t usual_length(const Sheet *sheet)
{
    const SheetRow *rows = BUFFER_ITEMS(&sheet->rows, SheetRow);
    size_t usual = 0, lead = 0;
    for (size_t y = 0; y < sheet->height; y++) {
        usual = lead ? usual : rows[y].length;
        lead = rows[y].length == usual ? lead + 1 : lead - 1;
    }
    return usual;
}

/* The first row that is not as long as it should be, which is `length`; the height if none. */
static size_t find_uneven(const Sheet *sheet, size_t *length)
{
    bool has_rings = sheet->shape && shape_can(sheet->shape, GRID_HAS_RINGS);
    size_t y = 0;
    for (*length = usual_length(sheet); y < sheet->height; y++) {
        *length = has_rings ? sheet->shape->row_length((int32_t)y) : *length;
        if (BUFFER_ITEMS(&sheet->rows, SheetRow)[y].length != *length)
            break;
    }
    return y;
}

bool sheet_refuse_ragged(const Sheet *sheet)
{
    size_t length = 0, y = find_uneven(sheet, &length);
    SheetRow row = BUFFER_ITEMS(&sheet->rows, SheetRow)[MIN(y, sheet->height - 1)];
    return reading_fail_with(
        sheet->reading, row.where, FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
        "The grid is ragged: row %zu (from 0) has %u values, and so is %s than the %zu that it "
        "should have. Add or remove values until they agree.",
        y, row.length, row.length > length ? "longer" : "shorter", length);
}

/* Four tallies, so that a run of one symbol does not wait on a single counter. */
static void count_symbols(Sheet *sheet)
{
    uint32_t tallies[4][SYMBOL_COUNT] = {{0}};
    const Symbol *symbols = BUFFER_ITEMS(&sheet->symbols, Symbol);
    size_t i = 0;
    for (; i + 4 <= sheet->symbols.size; i += 4) {
        tallies[0][symbols[i]]++;
        tallies[1][symbols[i + 1]]++;
        tallies[2][symbols[i + 2]]++;
        tallies[3][symbols[i + 3]]++;
    }
    for (; i < sheet->symbols.size; i++)
        tallies[0][symbols[i]]++;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        sheet->counts[symbol] =
            tallies[0][symbol] + tallies[1][symbol] + tallies[2][symbol] + tallies[3][symbol];
}

/* Spreads the rows out, from the last, and fills each up with blanks. */
static bool pad_rows(Sheet *sheet)
{
    const SheetRow *rows = BUFFER_ITEMS(&sheet->rows, SheetRow);
    size_t width = sheet->width, end = sheet->symbols.size;
    if (!reading_check_size(sheet->reading, (uint64_t)width * sheet->height) ||
        !sheet_reserve(sheet, width * sheet->height - end))
        return false;
    for (size_t y = sheet->height; y-- > 0;) {
        char *row = sheet->symbols.data + y * width;
        memmove(row, sheet->symbols.data + (end -= rows[y].length), rows[y].length);
        memset(row + rows[y].length, SYMBOL_BLANK, width - rows[y].length);
        sheet->padding += width - MIN(width, (size_t)rows[y].length + rows[y].spaces);
    }
    sheet->row_began = sheet->symbols.size = width * sheet->height;
    return true;
}

bool sheet_end(Sheet *sheet)
{
    const Reading *reading = sheet->reading;
    if (sheet->symbols.size > sheet->row_began)
        return reading_fail(reading, NULL, ERROR_MALFORMED_BODY, "",
                            "There are values after the grid's last row. Remove them.");
    if (sheet->grouped_at && !sheet->has_fraction)
        return reading_fail_with(
            reading, sheet->grouped_at,
            FACTS(ERROR_AMBIGUOUS_BODY, .reason = "number_unclear", .value = sheet->grouped.text),
            "The '%c' in %s may group thousands or begin a fraction. Save the numbers without "
            "separators for thousands.",
            sheet->thousands, sheet->grouped.text);
    size_t length = 0;
    if (!sheet->may_pad && find_uneven(sheet, &length) < sheet->height)
        return sheet_refuse_ragged(sheet);
    for (size_t y = 0; y < sheet->height; y++)
        sheet->width = MAX(sheet->width, BUFFER_ITEMS(&sheet->rows, SheetRow)[y].length);
    if (sheet->may_pad && (uint64_t)sheet->width * sheet->height > sheet->symbols.size &&
        !pad_rows(sheet))
        return false;
    count_symbols(sheet);
    return task_ok(reading->task);
}

size_t sheet_find(const Sheet *sheet, unsigned symbol, size_t from)
{
    const char *found = memchr(sheet->symbols.data + from, (int)symbol, sheet->symbols.size - from);
    return found ? (size_t)(found - sheet->symbols.data) : sheet->symbols.size;
}

bool sheet_value_of(const Sheet *sheet, unsigned symbol, double *value)
{
    *value = symbol <= LARGEST_NUMBER     ? symbol
             : symbol == SYMBOL_MINUS_ONE ? -1
                                          : sheet->numbers[symbol];
    return symbol < SYMBOL_BLANK || sheet->glyphs[symbol] == ANY_NUMBER;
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
