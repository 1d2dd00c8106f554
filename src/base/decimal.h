/*
 * The one parser of numbers that may have a sign, a fraction or an exponent, and its inverse. For
 * digits alone, exact to 64 bits, there is text_to_number.
 */
#pragma once

#include "base/buffer.h"

/*
 * All of the text must be one number, such as -2, 1.5e3, 1. or .5. Hexadecimal, inf and nan are not
 * numbers here, but one that is too large for a double reads as infinity.
 */
bool decimal_parse(Text text, double *number);

/* The same, but the decimal point may also be a comma, as many spreadsheets write it. */
bool decimal_parse_with_comma(Text text, double *number);

/*
 * The same, but false unless it is a whole number. Some programs write every number as 6.0 or 6e0.
 * The result is clamped to 2^53 either side of zero, beyond which a double is not exact.
 */
bool decimal_parse_whole(Text text, int64_t *number);

/* Appends a finite number, in digits that read back as exactly that. */
void decimal_put(Buffer *out, double number);
