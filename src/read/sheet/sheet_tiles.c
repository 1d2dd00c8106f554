#include "read/sheet/sheet_tiles.h"

#include "read/sheet/legend/legend_markers.h"
#include "read/sheet/legend/legend_walls.h"
#include "read/sheet/legend/unknown_symbols.h"
#include "read/sheet/padding.h"
#include "read/sheet/tile_values.h"

static const char *describe_walls(const Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    Buffer text = {.task = sheet->reading->task};
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (legend->roles[symbol] == ROLE_WALL && sheet->counts[symbol])
            buffer_printf(&text, "%s ", sheet_name(sheet, symbol).text);
    buffer_put(&text, text.size ? "as wall" : "no walls");
    buffer_put(&text, sheet->reading->options->wall.size ? ", from the query"
                      : legend->follows_note             ? ", from the legend"
                      : legend_is_numeric(sheet) && legend->roles[1] == ROLE_WALL
                          ? ", by convention"
                          : ", from the picture");
    return buffer_string(&text);
}

bool sheet_to_tiles(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    Legend legend;
    Claims claims;
    if (!sheet_end(sheet) ||
        !reading_create_grid(reading, &shape_tiles, sheet->width, sheet->height))
        return false;
    if (reading->numbers != NUMBERS_ARE_TILES)
        return values_to_tiles(sheet);
    legend_begin(&legend, sheet);
    legend_read_notes(sheet, &claims);
    if (!legend_choose_walls(&legend, &claims) || !legend_choose_markers(&legend, &claims) ||
        !legend_explain_the_rest(&legend) || !padding_check(&legend))
        return false;

    uint8_t *floor = reading->grid.inside;
    for (size_t i = 0; i < sheet->symbols.size; i++) {
        Role role = legend.roles[sheet_at(sheet, i)];
        floor[i] = role != ROLE_WALL;
        if (RARELY(role >= ROLE_START))
            (role == ROLE_START ? reading_mark_start : reading_mark_goal)(
                reading, sheet_point(sheet, i), END_FROM_MARKER);
    }
    reading->walls = describe_walls(&legend);
    buffer_free(&sheet->symbols);
    return task_ok(reading->task);
}
