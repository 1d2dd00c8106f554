/* Runs of bytes that carry their length, since what users send may hold a NUL. */
#pragma once

#include "base/common.h"

#include <string.h>

typedef struct {
    const char *data;
    size_t size;
} Text;

#define TEXT(literal) ((Text){literal, sizeof(literal) - 1})

/* What text_next_char returns for a byte that is not part of valid UTF-8. */
#define NOT_A_CHAR 0xFFFFFFFFU

/* A short, printable copy of a user's text, to put in a message. */
typedef struct {
    char text[64];
} Excerpt;

static inline Text text_of(const char *string)
{
    return (Text){string ? string : "", string ? strlen(string) : 0};
}

static inline Text text_from(Text text, size_t offset)
{
    return (Text){text.data + offset, text.size - offset};
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_line_break(char c)
{
    return c == '\n' || c == '\r';
}

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || is_line_break(c);
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

static inline bool is_letter(char c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool text_starts_with(Text text, Text prefix)
{
    return text.size >= prefix.size &&
           (prefix.size == 0 || memcmp(text.data, prefix.data, prefix.size) == 0);
}

static inline bool text_equals(Text text, const char *string)
{
    Text other = text_of(string);
    return text.size == other.size && text_starts_with(text, other);
}

Text text_trim(Text text);
bool text_contains(Text text, Text part);

/* Equal but for letter case, `_` for `-`, and blanks around it. */
bool text_is_keyword(Text text, const char *keyword);

/* Returns all of `rest` up to the next separator, or to its end, and moves `rest` past both. */
Text text_split(Text *rest, char separator);

/*
 * Parts a text at its first separator, which is not empty. Without one, returns false, and both
 * parts are the whole.
 */
bool text_cut(Text text, Text separator, Text *before, Text *after);

/* What follows the last of a label, or all of the text. */
Text text_after_last(Text text, Text label);

/*
 * Takes the digits that `rest` begins with. Without any, returns false and gives 0. A number too
 * large for the result reads as UINT64_MAX.
 */
bool text_take_number(Text *rest, uint64_t *number);

/* The same for a text that must be digits alone. If it is not, `number` stays as it was. */
bool text_to_number(Text text, uint64_t *number);

/* The value of a hexadecimal digit, or -1. */
int text_hex_digit(char c);

/* Takes one character from `rest`, which must not be empty. */
uint32_t text_next_char(Text *rest);

/* Writes up to four bytes of UTF-8 and returns their number. */
size_t text_put_char(char *out, uint32_t character);

/* Percent-encodes it for a URL's query, in up to three bytes for each. Returns the end. */
char *text_put_url_escaped(char *out, Text text);

/* Copies what fits as a valid UTF-8 string, with control and stray bytes written as \xNN. */
void text_printable(Text text, char *out, size_t capacity);
Excerpt text_excerpt(Text text);

/* The edit distance to a keyword, for "did you mean". */
unsigned text_distance(Text text, const char *keyword);
