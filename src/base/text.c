#include "base/text.h"

#include <stdio.h>

Text text_trim(Text text)
{
    while (text.size && is_blank(text.data[0]))
        text = text_from(text, 1);
    while (text.size && is_blank(text.data[text.size - 1]))
        text.size--;
    return text;
}

/*
 * `part` is not empty. Its first byte is often absent altogether, which memchr finds out many times
 * sooner than memmem.
 */
static const char *find(Text text, Text part)
{
    const char *first = text.size ? memchr(text.data, part.data[0], text.size) : NULL;
    return first ? memmem(first, text.size - (size_t)(first - text.data), part.data, part.size)
                 : NULL;
}

bool text_contains(Text text, Text part)
{
    return part.size ? find(text, part) != NULL : text.size > 0;
}

static char fold(char c)
{
    return (char)(c == '_' ? '-' : to_lower(c));
}

bool text_is_keyword(Text text, const char *keyword)
{
    text = text_trim(text);
    for (size_t i = 0; i < text.size; i++)
        if (!keyword[i] || fold(text.data[i]) != fold(keyword[i]))
            return false;
    return keyword[text.size] == '\0';
}

Text text_split(Text *rest, char separator)
{
    if (rest->size == 0)
        return *rest;
    const char *found = memchr(rest->data, separator, rest->size);
    Text part = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = text_from(*rest, part.size + (found != NULL));
    return part;
}

bool text_cut(Text text, Text separator, Text *before, Text *after)
{
    const char *found = find(text, separator);
    *before = found ? (Text){text.data, (size_t)(found - text.data)} : text;
    *after = found ? text_from(text, before->size + separator.size) : text;
    return found != NULL;
}

bool text_take_number(Text *rest, uint64_t *number)
{
    uint64_t value = 0;
    size_t size = 0;
    for (; size < rest->size && is_digit(rest->data[size]); size++) {
        unsigned digit = (unsigned)(rest->data[size] - '0');
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, digit, &value))
            value = UINT64_MAX;
    }
    *rest = text_from(*rest, size);
    *number = value;
    return size > 0;
}

bool text_to_number(Text text, uint64_t *number)
{
    uint64_t value = 0;
    if (!text_take_number(&text, &value) || text.size)
        return false;
    *number = value;
    return true;
}

int text_hex_digit(char c)
{
    if (is_digit(c))
        return c - '0';
    return to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : -1;
}

uint32_t text_next_char(Text *rest)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)rest->data;
    size_t available = rest->size;
    *rest = text_from(*rest, 1);
    if (bytes[0] < 0x80)
        return bytes[0];

    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || length > available)
        return NOT_A_CHAR;
    uint32_t character = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return NOT_A_CHAR;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[length] || character > 0x10FFFF || surrogate)
        return NOT_A_CHAR;
    *rest = text_from(*rest, length - 1);
    return character;
}

size_t text_put_char(char *out, uint32_t character)
{
    static const uint8_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(lead[length] | character);
    return length;
}

char *text_put_url_escaped(char *out, Text text)
{
    for (size_t i = 0; i < text.size; i++) {
        if (is_letter(text.data[i]) || is_digit(text.data[i])) {
            *out++ = text.data[i];
        } else {
            *out++ = '%';
            *out++ = "0123456789ABCDEF"[(uint8_t)text.data[i] >> 4];
            *out++ = "0123456789ABCDEF"[text.data[i] & 15];
        }
    }
    return out;
}

void text_printable(Text text, char *out, size_t capacity)
{
    enum { LONGEST_PIECE = 4 };
    size_t used = 0;
    while (text.size && used + LONGEST_PIECE + sizeof "..." <= capacity) {
        uint8_t first = (uint8_t)text.data[0];
        uint32_t character = text_next_char(&text);
        bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (control || character == NOT_A_CHAR)
            used += (size_t)snprintf(out + used, capacity - used, "\\x%02X",
                                     control ? character : first);
        else
            used += text_put_char(out + used, character);
    }
    snprintf(out + used, capacity - used, "%s", text.size ? "..." : "");
}

Excerpt text_excerpt(Text text)
{
    Excerpt excerpt;
    text_printable(text, excerpt.text, sizeof excerpt.text);
    return excerpt;
}

unsigned text_distance(Text text, const char *keyword)
{
    enum { LONGEST = 32 };
    unsigned row[LONGEST + 1];
    size_t length = MIN(strlen(keyword), LONGEST);
    for (unsigned j = 0; j <= LONGEST; j++)
        row[j] = j;
    for (size_t i = 0; i < MIN(text.size, LONGEST); i++) {
        unsigned diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            unsigned replace = diagonal + (fold(text.data[i]) != fold(keyword[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replace, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

Text text_after_last(Text text, Text label)
{
    for (Text before, after; text_cut(text, label, &before, &after);)
        text = after;
    return text;
}
