#include "read/sheet/legend/legend.h"

#include "read/sheet/glyphs.h"

bool legend_is_numeric(const Sheet *sheet)
{
    enum { ONE_IN = 8 };
    size_t numbers = 0;
    for (unsigned symbol = 0; symbol <= SYMBOL_MINUS_ONE; symbol++)
        numbers += sheet->counts[symbol];
    for (unsigned symbol = FIRST_GLYPH; symbol < sheet->next_symbol; symbol++) {
        /* A common character in a sheet without ones is its wall, and so this is a picture. */
        bool in_place_of_ones = !sheet->counts[1] && sheet->counts[symbol] > 2 &&
                                ONE_IN * (size_t)sheet->counts[symbol] > sheet->symbols.size;
        if (in_place_of_ones || glyph_rank(sheet->glyphs[symbol], TEXT(SOLID_GLYPHS)))
            return false;
    }
    return 2 * numbers >= sheet->symbols.size - sheet->counts[SYMBOL_BLANK] && numbers > 0;
}

bool legend_is_given(const Legend *legend, Role role)
{
    const Reading *reading = legend->sheet->reading;
    return role == ROLE_START ? reading->options->has_start || reading->states_start
                              : reading->options->has_goal || reading->states_goal;
}

bool legend_lacks(const Legend *legend, Role role)
{
    const Reading *reading = legend->sheet->reading;
    bool stated = role == ROLE_START ? reading->options->has_start || reading->start.size
                                     : reading->options->has_goal || reading->goals.size;
    return !stated && !legend_has(legend, role);
}

void legend_begin(Legend *legend, const Sheet *sheet)
{
    *legend = (Legend){.sheet = sheet};
    for (size_t y = 0; y < sheet->height; y++) {
        size_t step = y == 0 || y + 1 == sheet->height ? 1 : MAX(sheet->width - 1, 1);
        for (size_t x = 0; x < sheet->width; x += step) {
            legend->on_border[sheet_at(sheet, y * sheet->width + x)]++;
            legend->border_length++;
        }
    }
}
