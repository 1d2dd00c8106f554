#include "base/decimal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXACT_DIGITS = 15, SUFFICIENT_DIGITS = 17, LONGEST = 64 };

static const double powers[EXACT_DIGITS + 1] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

static bool parse_with_strtod(Text text, char point, double *number)
{
    char spelling[LONGEST], *end = NULL;
    if (!text.size || text.size >= sizeof spelling)
        return false;
    for (size_t i = 0; i < text.size; i++)
        spelling[i] = (char)(text.data[i] == point ? '.' : text.data[i]);
    spelling[text.size] = '\0';
    /* strtod would also take blanks, hexadecimal, inf and nan. */
    if (strspn(spelling, "0123456789+-.eE") != text.size)
        return false;
    *number = strtod(spelling, &end);
    return end == spelling + text.size;
}

/*
 * `point` is a character that may stand for '.'. A grid has millions of short numbers, so those are
 * kept from strtod: their digits and their power of ten are both exact in a double, and so the
 * quotient is correctly rounded.
 */
SPECIALIZED bool parse(Text text, char point, double *number)
{
    int64_t digits = 0;
    size_t point_at = text.size;
    if (!text.size || text.size > EXACT_DIGITS || !is_digit(text.data[0]))
        return parse_with_strtod(text, point, number);
    for (size_t i = 0; i < text.size; i++) {
        if (is_digit(text.data[i]))
            digits = 10 * digits + (text.data[i] - '0');
        else if ((text.data[i] == '.' || text.data[i] == point) && point_at == text.size)
            point_at = i;
        else
            return parse_with_strtod(text, point, number);
    }
    *number = (double)digits;
    if (point_at < text.size)
        *number /= powers[text.size - point_at - 1];
    return true;
}

bool decimal_parse(Text text, double *number)
{
    return parse(text, '.', number);
}

bool decimal_parse_with_comma(Text text, double *number)
{
    return parse(text, ',', number);
}

bool decimal_parse_whole(Text text, int64_t *number)
{
    const double largest = 0x1p53;
    double value = 0;
    if (!parse(text, '.', &value))
        return false;
    value = CLAMP(value, -largest, largest);
    *number = (int64_t)value;
    return (double)*number == value;
}

void decimal_put(Buffer *out, double number)
{
    /* Most numbers have few decimals, and need no printf. */
    enum { PLACES = 6 };
    if (fabs(number) < 1e9 && round(number * powers[PLACES]) / powers[PLACES] == number) {
        buffer_put_decimal(out, number, PLACES);
        return;
    }
    char spelling[LONGEST];
    snprintf(spelling, sizeof spelling, "%.*g", EXACT_DIGITS, number);
    if (strtod(spelling, NULL) != number)
        snprintf(spelling, sizeof spelling, "%.*g", SUFFICIENT_DIGITS, number);
    buffer_put(out, spelling);
}
