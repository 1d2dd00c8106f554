/*
 * snprintf, for the conversions that the engine uses: d, u, o, x, X, c, s, f and g, with a width, a
 * precision, the flag 0, and the lengths l, ll and z. Any other traps. wasi-libc's own is six times
 * the size, since it brings in streams, wide characters and 128-bit arithmetic.
 */
#include "base/common.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* `size` goes on counting once there is no more room. */
typedef struct {
    char *text;
    size_t room, size;
} Output;

static void put(Output *out, int character)
{
    if (++out->size < out->room)
        out->text[out->size - 1] = (char)character;
}

/* The most that `expand` makes is for the least double: 2^52 times 5^1126 has 803 digits. */
enum { MOST_DIGITS = 804 };

/* A number as its digits, from the last to the first, times a power of ten. Zero has none. */
typedef struct {
    uint8_t digits[MOST_DIGITS];
    int count, exponent;
} Digits;

static void multiply_and_add(Digits *number, uint64_t factor, uint64_t carry, unsigned base)
{
    int i = 0;
    for (; i < number->count || carry; i++, carry /= base) {
        carry += i < number->count ? number->digits[i] * factor : 0;
        number->digits[i] = (uint8_t)(carry % base);
    }
    number->count = i;
}

/* A double is an integer times a power of two, and to halve is to take five tenths. */
static void expand(double magnitude, Digits *number)
{
    enum { MANTISSA_BITS = 53, AT_ONCE = 24 };
    int twos = 0;
    multiply_and_add(number, 0, (uint64_t)(frexp(magnitude, &twos) * 0x1p53), 10);
    twos -= MANTISSA_BITS;
    number->exponent = MIN(twos, 0);
    while (twos) {
        uint64_t factor = 1;
        for (int i = 0; twos && i < AT_ONCE; i++, twos += twos < 0 ? 1 : -1)
            factor *= twos < 0 ? 5 : 2;
        multiply_and_add(number, factor, 0, 10);
    }
}

/* A digit's place is its power of ten. */
static int first_place(const Digits *number)
{
    return number->count ? number->exponent + number->count - 1 : 0;
}

static int digit_at(const Digits *number, int place)
{
    int index = place - number->exponent;
    return index >= 0 && index < number->count ? number->digits[index] : 0;
}

/* Drops the digits after this place. A tie goes to the even digit. */
static void round_at(Digits *number, int place)
{
    if (place <= number->exponent)
        return;
    int breaks_tie = digit_at(number, place) % 2;
    for (int later = number->exponent; later < place - 1; later++)
        breaks_tie |= digit_at(number, later);
    bool goes_up = digit_at(number, place - 1) + (breaks_tie != 0) > 5;
    int dropped = MIN(place - number->exponent, number->count);
    number->count -= dropped;
    memmove(number->digits, number->digits + dropped, (size_t)number->count);
    number->exponent = place;
    multiply_and_add(number, 1, goes_up, 10);
}

/* With zeros before it, if it has fewer than `least` digits. The point follows the place 0. */
static void put_digits(Output *out, const Digits *number, int least, int last, bool in_capitals)
{
    for (int place = MAX(first_place(number), least - 1); place >= last; place--) {
        int digit = digit_at(number, place);
        if (place == -1)
            put(out, '.');
        put(out, digit + (digit < 10 ? '0' : (in_capitals ? 'A' : 'a') - 10));
    }
}

static void put_integer(Output *out, uint64_t value, char conversion, int least)
{
    Digits number;
    number.count = number.exponent = 0;
    bool is_hex = conversion == 'x' || conversion == 'X';
    multiply_and_add(&number, 0, value, is_hex ? 16 : conversion == 'o' ? 8 : 10);
    put_digits(out, &number, least, 0, conversion == 'X');
}

static void put_text(Output *out, const char *text, int most)
{
    for (; most && *text; most -= most > 0)
        put(out, *text++);
}

static void put_double(Output *out, double value, char conversion, int precision)
{
    if (signbit(value))
        put(out, '-');
    if (!isfinite(value)) {
        put_text(out, isnan(value) ? "nan" : "inf", -1);
        return;
    }
    Digits number;
    number.count = 0;
    expand(fabs(value), &number);
    if (conversion == 'f') {
        round_at(&number, -precision);
        put_digits(out, &number, 1, -precision, false);
        return;
    }
    precision = MAX(precision, 1);
    round_at(&number, first_place(&number) + 1 - precision);
    int first = first_place(&number), power = first < -4 || first >= precision ? first : 0;
    number.exponent -= power;
    int last = MIN(number.exponent, 0);
    while (last < 0 && !digit_at(&number, last))
        last++;
    put_digits(out, &number, 1, last, false);
    if (power) {
        put_text(out, power < 0 ? "e-" : "e+", -1);
        put_integer(out, (uint64_t)MAX(power, -power), 'd', 2);
    }
}

typedef struct {
    int width, precision; /* the precision is -1 if none is given */
    bool has_zeros, is_wide;
    char conversion;
} Field;

static int take_count(const char **format, va_list *arguments)
{
    int count = 0;
    if (**format == '*') {
        ++*format;
        return va_arg(*arguments, int);
    }
    while (**format >= '0' && **format <= '9')
        count = 10 * count + *(*format)++ - '0';
    return count;
}

static Field take_field(const char **format, va_list *arguments)
{
    Field field = {.precision = -1, .has_zeros = **format == '0'};
    field.width = take_count(format, arguments);
    if (**format == '.') {
        ++*format;
        field.precision = take_count(format, arguments);
    }
    size_t lengths = strspn(*format, "lz");
    field.is_wide = lengths == 2 || (lengths == 1 && sizeof(long) == sizeof(uint64_t));
    field.conversion = (*format)[lengths];
    *format += lengths + 1;
    return field;
}

static void put_field(Output *out, Field field, va_list *arguments)
{
    int least = MAX(field.has_zeros ? field.width : field.precision, 1);
    switch (field.conversion) {
    case 'd': {
        int64_t value = field.is_wide ? va_arg(*arguments, int64_t) : va_arg(*arguments, int);
        if (value < 0)
            put(out, '-');
        put_integer(out, value < 0 ? -(uint64_t)value : (uint64_t)value, 'd',
                    MAX(least - (field.has_zeros && value < 0), 1));
        break;
    }
    case 'u':
    case 'o':
    case 'x':
    case 'X':
        put_integer(out,
                    field.is_wide ? va_arg(*arguments, uint64_t) : va_arg(*arguments, unsigned),
                    field.conversion, least);
        break;
    case 'f':
    case 'g':
        put_double(out, va_arg(*arguments, double), field.conversion,
                   field.precision < 0 ? 6 : field.precision);
        break;
    case 's':
        put_text(out, va_arg(*arguments, const char *), field.precision);
        break;
    case 'c':
        put(out, va_arg(*arguments, int));
        break;
    case '%':
        put(out, '%');
        break;
    default:
        __builtin_trap();
    }
}

/* A field with a width is first only measured, to know how many spaces go before it. */
static void put_padding(Output *out, Field field, va_list *arguments)
{
    Output measured = {0};
    va_list copy;
    va_copy(copy, *arguments);
    put_field(&measured, field, &copy);
    va_end(copy);
    for (; (int)measured.size < field.width; measured.size++)
        put(out, ' ');
}

int vsnprintf(char *restrict text, size_t room, const char *restrict format, va_list given)
{
    Output out = {text, room};
    va_list arguments;
    va_copy(arguments, given);
    for (const char *at = format; *at;) {
        if (*at++ != '%') {
            put(&out, at[-1]);
            continue;
        }
        Field field = take_field(&at, &arguments);
        if (field.width && !field.has_zeros)
            put_padding(&out, field, &arguments);
        put_field(&out, field, &arguments);
    }
    va_end(arguments);
    if (room)
        text[MIN(out.size, room - 1)] = '\0';
    return (int)out.size;
}

int snprintf(char *restrict text, size_t room, const char *restrict format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, room, format, arguments);
    va_end(arguments);
    return size;
}
