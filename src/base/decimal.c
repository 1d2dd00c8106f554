#include "base/decimal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { EXACT_DIGITS = 15, SUFFICIENT_DIGITS = 17, LONGEST = 64 };

static const double powers[EXACT_DIGITS + 1] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

static bool parse_any(Text text, double *number)
{
    char spelling[LONGEST], *end = NULL;
    if (!text.size || text.size >= sizeof spelling)
        return false;
    memcpy(spelling, text.data, text.size);
    spelling[text.size] = '\0';
    *number = strtod(spelling, &end);
    return strspn(spelling, "0123456789+-.eE") == text.size && end == spelling + text.size;
}

/* The digits and the power of ten are both exact, so their quotient is correctly rounded. */
bool decimal_parse(Text text, double *number)
{
    int64_t digits = 0;
    size_t point = text.size;
    if (!text.size || text.size > EXACT_DIGITS || !is_digit(text.data[0]))
        return parse_any(text, number);
    for (size_t i = 0; i < text.size; i++) {
        if (is_digit(text.data[i]))
            digits = 10 * digits + (text.data[i] - '0');
        else if (text.data[i] == '.' && point == text.size)
            point = i;
        else
            return parse_any(text, number);
    }
    *number = point < text.size ? (double)digits / powers[text.size - point - 1] : (double)digits;
    return true;
}

void decimal_put(Buffer *out, double number)
{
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
