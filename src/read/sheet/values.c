#include "read/sheet/values.h"

#include "base/decimal.h"
#include "read/sheet/words.h"

#include <math.h>

bool value_parse(Text field, double *value)
{
    if (word_is_among(field, "true false")) {
        *value = to_lower(field.data[0]) == 't';
        return true;
    }
    /* A leading + or . is refused: in "+1" or ".1" it is more likely a wall or a floor symbol. */
    return field.size && (is_digit(field.data[0]) || field.data[0] == '-') &&
           decimal_parse_with_comma(field, value);
}

uint32_t value_glyph_of_word(Text word)
{
    if (word_is_among(word, "inf +inf infinity np.inf numpy.inf math.inf int_max"))
        return U'∞';
    /* The string has a character for each Role, up to ROLE_GOAL. */
    return word.size > 2 ? (uint32_t) "\0#.SG"[word_role(word)] : 0;
}

size_t values_list(Text list, double numbers[MOST_LISTED])
{
    size_t count = 0;
    for (; list.size && count < MOST_LISTED; count++) {
        Text entry = {list.data, 0};
        while (entry.size < list.size && !strchr(",; ", list.data[entry.size]))
            entry.size++;
        list = text_trim(text_from(list, MIN(entry.size + 1, list.size)));
        if (value_glyph_of_word(entry) == U'∞')
            numbers[count] = INFINITY;
        else if (!value_parse(entry, &numbers[count]))
            return 0;
    }
    return count;
}

bool values_include(const double *numbers, size_t count, double value)
{
    for (size_t i = 0; i < count; i++)
        if (numbers[i] == value)
            return true;
    return false;
}
