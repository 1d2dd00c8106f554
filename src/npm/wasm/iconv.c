/*
 * The engine converts only UTF-16 that begins with a byte order mark, to UTF-8, and leaves room
 * enough for it. wasi-libc's iconv would add 145 KB of tables for other encodings.
 */
#include "base/text.h"

#include <iconv.h>

iconv_t iconv_open(const char *to UNUSED, const char *from UNUSED)
{
    return NULL;
}

int iconv_close(iconv_t converter UNUSED)
{
    return 0;
}

static uint32_t unit_at(const uint8_t *bytes, size_t at)
{
    bool is_little_endian = bytes[0] == 0xFF;
    return (uint32_t)bytes[at + is_little_endian] << 8 | bytes[at + !is_little_endian];
}

size_t iconv(iconv_t converter UNUSED, char **in, size_t *in_left, char **out, size_t *out_left)
{
    enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };
    const uint8_t *bytes = (const uint8_t *)*in;
    size_t at = 2;
    while (at + 2 <= *in_left) {
        uint32_t code = unit_at(bytes, at), high = code - HIGH_SURROGATE;
        if (high < 2 * SURROGATES) {
            uint32_t low = at + 4 <= *in_left ? unit_at(bytes, at + 2) - LOW_SURROGATE : SURROGATES;
            if (high >= SURROGATES || low >= SURROGATES)
                break;
            code = 0x10000 + high * SURROGATES + low;
            at += 2;
        }
        size_t size = text_put_char(*out, code);
        *out += size;
        *out_left -= size;
        at += 2;
    }
    *in += at;
    *in_left -= at;
    return *in_left ? (size_t)-1 : 0;
}
