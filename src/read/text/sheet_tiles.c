#include "read/text/sheet_tiles.h"

#include "read/text/legend_markers.h"
#include "read/text/legend_walls.h"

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
    Legend legend;
    if (!reading_create_grid(reading, &shape_tiles, sheet->width, sheet->height))
        return false;
    legend_begin(&legend, sheet);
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
