#include "engine/params/size_text.h"

#include "base/decimal.h"
#include "draw/page_style.h"

#include <math.h>

static bool to_extent(Text text, uint64_t *extent)
{
    return text_to_number(text_trim(text), extent) && *extent > 0;
}

/* Cuts a size such as 20x10 in two. False if it has only one part. */
static bool split_size(Text text, Text *first, Text *second)
{
    return text_cut(text, TEXT("x"), first, second) || text_cut(text, TEXT("X"), first, second) ||
           text_cut(text, TEXT("×"), first, second);
}

bool param_to_size(Text text, uint64_t *width, uint64_t *height)
{
    Text first, second;
    bool has_two = split_size(text, &first, &second);
    return to_extent(first, width) && (!has_two || to_extent(second, height));
}

/* Removes the unit from the end of a length, and returns its size in points; 0 if it has none. */
static double take_unit(Text *length)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"mm", 72 / 25.4}, {"cm", 72 / 2.54}, {"m", 72 / 0.0254}, {"in", 72}, {"pt", 1}};
    *length = text_trim(*length);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        size_t size = strlen(units[i].name);
        if (length->size > size &&
            text_is_keyword(text_from(*length, length->size - size), units[i].name)) {
            length->size -= size;
            return units[i].points;
        }
    }
    return 0;
}

/* `unit` is in points, or 0 if none was written, which only a length of zero may do without. */
static bool to_length(Text text, double unit, uint64_t *length)
{
    double number = 0;
    if (!decimal_parse(text_trim(text), &number) || number < 0 || (unit == 0 && number > 0) ||
        number * unit > LARGEST_PAGE)
        return false;
    *length = (uint64_t)llround(number * unit * UNITS_A_POINT);
    return true;
}

bool param_to_length(Text text, uint64_t *length)
{
    double unit = take_unit(&text);
    return to_length(text, unit, length);
}

bool param_has_unit(Text text)
{
    return take_unit(&text) > 0;
}

bool param_to_paper_size(Text text, uint64_t *width, uint64_t *height)
{
    Text first, second;
    if (!split_size(text, &first, &second))
        return false;
    double unit = take_unit(&second), own_unit = take_unit(&first);
    return to_length(first, own_unit > 0 ? own_unit : unit, width) &&
           to_length(second, unit, height) && *width && *height;
}
