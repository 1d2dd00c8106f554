#include "read/sheet/wall_list.h"

#include "read/sheet/glyphs.h"

#include <stdio.h>

bool wall_list_is_numeric(const Sheet *sheet)
{
    Text wall = sheet->reading->options->wall;
    bool is_digits = true, has_long_numbers = false;
    for (size_t i = 0; i < wall.size; i++)
        is_digits &= is_digit(wall.data[i]) && !memchr(wall.data, wall.data[i], i);
    double value = 0;
    FOR_EACH_SYMBOL (symbol, sheet)
        has_long_numbers |= symbol > 9 && sheet_value_of(sheet, symbol, &value);
    return is_digits ? has_long_numbers : sheet->listed_count > 0;
}

bool wall_list_names(const Sheet *sheet, unsigned symbol)
{
    Text wall = sheet->reading->options->wall;
    double value = 0;
    if (sheet->glyphs[symbol] == U'∞')
        return true;
    if (wall_list_is_numeric(sheet))
        return symbol != SYMBOL_OTHER && sheet_value_of(sheet, symbol, &value) &&
               values_include(sheet->listed, sheet->listed_count, value);
    return sheet->glyphs[symbol] && glyph_rank(sheet->glyphs[symbol], wall);
}

Choice wall_list_choice_of(const char *wall)
{
    Choice choice = {"wall="};
    if (!*wall || strlen(choice.query) + 3 * strlen(wall) >= sizeof choice.query)
        return (Choice){""};
    text_put_url_escaped(choice.query + strlen(choice.query), text_of(wall));
    snprintf(choice.detail, sizeof choice.detail, "Read %.32s as wall.", wall);
    return choice;
}

Choice wall_list_choice(const Sheet *sheet, const bool is_wall[SYMBOL_COUNT])
{
    char numbers[sizeof(Choice){0}.query] = "", glyphs[sizeof numbers] = "";
    bool are_numbers = true, are_glyphs = true;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!is_wall[symbol] || sheet->glyphs[symbol] == U'∞')
            continue;
        double value = 0;
        are_numbers &= symbol != SYMBOL_OTHER && sheet_value_of(sheet, symbol, &value);
        are_glyphs &= sheet->glyphs[symbol] > ' ' && sheet->glyphs[symbol] != ANY_NUMBER;
        size_t used = strlen(numbers);
        snprintf(numbers + used, sizeof numbers - used, "%s%.10g", used ? "," : "", value);
        used = strlen(glyphs);
        snprintf(glyphs + used, sizeof glyphs - used, "%s",
                 are_glyphs ? glyph_excerpt(sheet->glyphs[symbol]).text : "");
    }
    /* Characters such as - and 1 together would be taken for a number. */
    are_glyphs = are_glyphs && !values_list(text_of(glyphs), (double[MOST_LISTED]){0});
    return wall_list_choice_of(are_numbers ? numbers : are_glyphs ? glyphs : "");
}
