#include "base/base64.h"

bool base64_encode(Text bytes, Buffer *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *at = buffer_reserve(out, (bytes.size + 2) / 3 * 4);
    if (!at)
        return false;
    for (size_t i = 0; i < bytes.size; i += 3) {
        uint32_t group = 0;
        for (size_t byte = i; byte < i + 3; byte++)
            group = group << 8 | (byte < bytes.size ? (uint8_t)bytes.data[byte] : 0);
        for (size_t digit = 0; digit < 4; digit++)
            *at++ = (char)(i + digit <= bytes.size ? digits[group >> (18 - 6 * digit) & 63] : '=');
    }
    buffer_commit(out, at);
    return true;
}

/* The six bits that a digit stands for, or -1. */
static int sextet_of(char c)
{
    if (is_letter(c))
        return c >= 'a' ? c - 'a' + 26 : c - 'A';
    return is_digit(c) ? c - '0' + 52 : c == '+' ? 62 : c == '/' ? 63 : -1;
}

bool base64_decode(Text text, Buffer *out, Text *stray)
{
    char *at = buffer_reserve(out, text.size / 4 * 3 + 3);
    unsigned bits = 0, bit_count = 0;
    *stray = TEXT("");
    for (size_t i = 0; at && i < text.size && !stray->size && !task_interrupted(out->task, i);
         i++) {
        int sextet = sextet_of(text.data[i]);
        if (sextet < 0 && !is_blank(text.data[i]) && text.data[i] != '=')
            *stray = (Text){text.data + i, 1};
        if (sextet < 0)
            continue;
        bits = bits << 6 | (unsigned)sextet;
        bit_count += 6;
        if (bit_count >= 8)
            *at++ = (char)(bits >> (bit_count -= 8));
    }
    if (at)
        buffer_commit(out, at);
    return task_ok(out->task);
}
