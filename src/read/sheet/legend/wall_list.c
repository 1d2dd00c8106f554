#include "read/sheet/legend/wall_list.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/words.h"

#include <stdio.h>

bool wall_list_next_number(Text *list, double *value)
{
    Text part = {list->data, 0};
    while (part.size < list->size && !strchr(",; ", list->data[part.size]))
        part.size++;
    *list = text_trim(text_from(*list, MIN(part.size + 1, list->size)));
    *value = text_is_keyword(part, "true");
    return word_is_among(part, "true false") || sheet_parse_number(part, value);
}

bool wall_list_has_numbers(const Sheet *sheet, Text wall)
{
    bool is_digits = true, has_long_numbers = false;
    for (size_t i = 0; i < wall.size; i++)
        is_digits &= is_digit(wall.data[i]) && !memchr(wall.data, wall.data[i], i);
    double value = 0;
    for (unsigned symbol = 10; symbol < SYMBOL_COUNT; symbol++)
        has_long_numbers |= sheet->counts[symbol] && sheet_value_of(sheet, symbol, &value);
    if (is_digits)
        return has_long_numbers;
    while (wall.size)
        if (!wall_list_next_number(&wall, &value))
            return false;
    return true;
}

/* Offers the symbols that `roles` calls wall, unless `wall` has no way to list them. */
static void offer(const Sheet *sheet, const Role *roles)
{
    char numbers[sizeof(Choice){0}.query] = "", glyphs[sizeof numbers] = "";
    bool are_numbers = true, are_glyphs = true;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (roles[symbol] != ROLE_WALL || !sheet->counts[symbol])
            continue;
        double value = 0;
        are_numbers &= sheet_value_of(sheet, symbol, &value);
        are_glyphs &= sheet->glyphs[symbol] > ' ' && sheet->glyphs[symbol] != ANY_NUMBER;
        size_t used = strlen(numbers);
        snprintf(numbers + used, sizeof numbers - used, "%s%g", used ? "," : "", value);
        used = strlen(glyphs);
        snprintf(glyphs + used, sizeof glyphs - used, "%s",
                 are_glyphs ? glyph_excerpt(sheet->glyphs[symbol]).text : "");
    }
    /* Characters such as - and 1 together would be taken for a number. */
    if (are_numbers ? *numbers : are_glyphs && !wall_list_has_numbers(sheet, text_of(glyphs)))
        reading_offer_wall(sheet->reading, are_numbers ? numbers : glyphs);
}

static bool is_marker(const Sheet *sheet, unsigned symbol)
{
    return sheet->counts[symbol] <= MOST_MARKERS &&
           (symbol == 2 || symbol == 3 || glyph_is_marker(sheet->glyphs[symbol]));
}

void wall_list_offer_either(const Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    unsigned pair[2], count = 0;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (legend_typed(legend, symbol) && !is_marker(sheet, symbol) && count++ < 2)
            pair[count - 1] = symbol;
    for (unsigned i = 0; count == 2 && i < 2; i++) {
        Role roles[SYMBOL_COUNT] = {ROLE_UNKNOWN};
        roles[pair[i ^ (legend->on_border[pair[1]] > legend->on_border[pair[0]])]] = ROLE_WALL;
        offer(sheet, roles);
    }
}

void wall_list_offer_unknown(const Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    bool has_walls = false;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        has_walls |= legend->roles[symbol] == ROLE_WALL && sheet->counts[symbol];
    if (!has_walls) {
        wall_list_offer_either(legend);
        return;
    }
    unsigned unknown[2], count = 0;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (count++ < COUNT_OF(unknown))
            unknown[count - 1] = symbol;
    /* A bit for each unknown symbol that is wall. None comes first: most are coins or the like. */
    for (unsigned walls = 0; count <= COUNT_OF(unknown) && walls < 1U << count; walls++) {
        Legend trial = *legend;
        for (unsigned i = 0; i < count; i++)
            trial.roles[unknown[i]] = walls >> i & 1 ? ROLE_WALL : ROLE_FLOOR;
        offer(sheet, trial.roles);
    }
}
