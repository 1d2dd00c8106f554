/* Decimal output without printf, which would dominate the cost of a reply. */
#pragma once

#include "base/common.h"

#include <math.h>
#include <string.h>

#define MAX_DIGITS 20
#define MAX_DECIMAL (MAX_DIGITS + 8)

/* Writes two digits at a time, from the last. Returns their end, and adds no NUL. */
static inline char *digits_put(char *out, uint64_t number)
{
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    size_t length = 1;
    for (uint64_t bound = 10; length < MAX_DIGITS && number >= bound; bound *= 10)
        length++;
    char *at = out + length;
    for (; number >= 100; number /= 100)
        memcpy(at -= 2, pairs + number % 100 * 2, 2);
    if (number >= 10)
        memcpy(at - 2, pairs + number * 2, 2);
    else
        at[-1] = (char)('0' + number);
    return out + length;
}

/* A decimal point and three digits. */
static inline char *digits_put_thousandths(char *out, uint64_t thousandths)
{
    /* The 1 keeps the leading zeros, and then gives way to the point. */
    char *end = digits_put(out, 1000 + thousandths);
    *out = '.';
    return end;
}

/*
 * Rounded to `places` decimals (at most 6), without trailing zeros. It is inlined so that a
 * constant `places` turns its divisions into multiplications.
 */
SPECIALIZED char *digits_put_decimal(char *out, double number, unsigned places)
{
    static const uint32_t scales[] = {1, 10, 100, 1000, 10000, 100000, 1000000};
    uint32_t scale = scales[places];
    double scaled = fabs(number) * scale;
    /* Rounds as llround does, without the cost of calling it. */
    uint64_t units = (uint64_t)(int64_t)scaled;
    units += scaled - (double)(int64_t)units >= 0.5;
    if (number < 0 && units)
        *out++ = '-';
    out = digits_put(out, units / scale);
    uint64_t fraction = units % scale;
    if (fraction)
        *out++ = '.';
    for (; fraction; fraction = fraction * 10 % scale)
        *out++ = (char)('0' + fraction * 10 / scale);
    return out;
}

static inline size_t digits_count(uint64_t number)
{
    char digits[MAX_DIGITS];
    return (size_t)(digits_put(digits, number) - digits);
}

/* Writes sixteen hexadecimal digits and returns their end. */
static inline char *digits_put_hex(char *out, uint64_t number)
{
    for (int shift = 60; shift >= 0; shift -= 4)
        *out++ = "0123456789abcdef"[number >> shift & 15];
    return out;
}
