/* From a sheet to tiles. */
#include "read/legend.h"

#include "read/glyphs.h"

bool legend_is_numeric(const Sheet *sheet)
{
    enum { ONE_IN = 8 };
    size_t numbers = 0;
    for (unsigned symbol = 0; symbol <= SYMBOL_MINUS_ONE; symbol++)
        numbers += sheet->counts[symbol];
    for (unsigned symbol = FIRST_GLYPH; symbol < sheet->next_symbol; symbol++) {
        bool in_place_of_ones = !sheet->counts[1] && sheet->counts[symbol] > 2 &&
                                ONE_IN * (size_t)sheet->counts[symbol] > sheet->symbols.size;
        if (in_place_of_ones || glyph_rank(sheet->glyphs[symbol], TEXT(SOLID_GLYPHS)))
            return false;
    }
    return 2 * numbers >= sheet->symbols.size - sheet->counts[SYMBOL_BLANK] && numbers > 0;
}

static void survey_border(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    for (size_t y = 0; y < sheet->height; y++) {
        size_t step = y == 0 || y + 1 == sheet->height ? 1 : MAX(sheet->width - 1, 1);
        for (size_t x = 0; x < sheet->width; x += step) {
            legend->on_border[sheet_at(sheet, y * sheet->width + x)]++;
            legend->border_length++;
        }
    }
}

static const char *describe_walls(const Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    Buffer text = {.task = sheet->reading->task};
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (legend->roles[symbol] == ROLE_WALL && sheet->counts[symbol])
            buffer_printf(&text, "%s ", sheet_name(sheet, symbol).text);
    buffer_put(&text, text.size ? "as wall" : "no walls");
    buffer_put(&text, sheet->reading->options->wall.size ? ", from the query"
                      : legend_is_numeric(sheet)         ? ", by convention"
                                                         : ", from the picture");
    return buffer_string(&text);
}

/* Editors strip spaces only, so where another character is the floor, a short row is an error. */
static bool check_padding(const Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    if (!sheet->padding || sheet->counts[SYMBOL_BLANK] > sheet->padding)
        return true;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (symbol != SYMBOL_BLANK && legend->roles[symbol] == ROLE_FLOOR &&
            sheet->counts[symbol] > 2)
            return reading_fail(
                sheet->reading, sheet->first_short_row, ERROR_INVALID_MAZE, "",
                "The grid is ragged: this row is shorter than the longest, which has "
                "%zu tiles.",
                sheet->width);
    return true;
}

bool sheet_to_tiles(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    Legend legend = {.sheet = sheet};
    if (!reading_create_grid(reading, &shape_tiles, sheet->width, sheet->height))
        return false;
    survey_border(&legend);
    if (!legend_choose_walls(&legend) || !legend_choose_markers(&legend) ||
        !legend_explain_the_rest(&legend) || !check_padding(&legend))
        return false;

    uint8_t *floor = reading->grid.inside;
    for (size_t i = 0; i < sheet->symbols.size; i++) {
        Role role = legend.roles[sheet_at(sheet, i)];
        floor[i] = role != ROLE_WALL;
        if (RARELY(role >= ROLE_START))
            (role == ROLE_START ? reading_mark_start
                                : reading_mark_goal)(reading, sheet_point(sheet, i), "marker");
    }
    reading->walls = describe_walls(&legend);
    buffer_free(&sheet->symbols);
    return task_ok(reading->task);
}
