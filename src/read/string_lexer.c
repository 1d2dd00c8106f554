#include "read/string_lexer.h"

bool string_is_escaped(const char *first, const char *at)
{
    const char *before = at;
    while (before > first && before[-1] == '\\')
        before--;
    return (at - before) % 2 == 1;
}

bool string_literal_at(Text text, StringLiteral *string)
{
    static const struct {
        const char *opening, *closing;
        Escapes escapes;
    } kinds[] = {
        {"\"\"\"", "\"\"\"", ESCAPES_CODE}, {"'''", "'''", ESCAPES_CODE},
        {"R\"(", ")\"", ESCAPES_NONE},      {"r#\"", "\"#", ESCAPES_NONE},
        {"`", "`", ESCAPES_CODE},           {"\"", "\"", ESCAPES_CODE},
        {"'", "'", ESCAPES_CODE},
    };
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && !text_starts_with(text, text_of(kinds[kind].opening)))
        kind++;
    if (kind == COUNT_OF(kinds))
        return false;
    Text closing = text_of(kinds[kind].closing), before, after;
    const char *first = text.data + strlen(kinds[kind].opening);
    Escapes escapes = kinds[kind].escapes;
    for (Text rest = text_from(text, strlen(kinds[kind].opening));
         text_cut(rest, closing, &before, &after); rest = text_from(rest, before.size + 1)) {
        const char *end = before.data + before.size;
        if (escapes == ESCAPES_NONE || !string_is_escaped(first, end)) {
            *string = (StringLiteral){{first, (size_t)(end - first)}, after.data, escapes};
            return true;
        }
    }
    return false;
}

/* The four hexadecimal digits after \u. */
static uint32_t take_code_unit(Text *rest)
{
    uint32_t unit = 0;
    for (int i = 0; i < 4; i++, *rest = text_from(*rest, 1)) {
        int digit = rest->size ? text_hex_digit(rest->data[0]) : -1;
        if (digit < 0)
            return NOT_A_CHAR;
        unit = unit << 4 | (uint32_t)digit;
    }
    return unit;
}

uint32_t string_take_escape(Text *rest, Escapes escapes)
{
    static const uint8_t meanings[][UINT8_MAX + 1] = {
        [ESCAPES_JSON] = {['n'] = '\n',
                          ['r'] = '\r',
                          ['t'] = '\t',
                          ['\\'] = '\\',
                          ['"'] = '"',
                          ['/'] = '/',
                          ['b'] = '\b',
                          ['f'] = '\f'},
        [ESCAPES_CODE] =
            {['n'] = '\n', ['r'] = '\r', ['t'] = '\t', ['\\'] = '\\', ['"'] = '"', ['\''] = '\''},
    };
    uint8_t letter = rest->size ? (uint8_t)rest->data[0] : 0;
    if (letter != 'u' && !meanings[escapes][letter])
        return NOT_A_CHAR;
    *rest = text_from(*rest, 1);
    return letter == 'u' ? take_code_unit(rest) : meanings[escapes][letter];
}

/* As string_take_escape, but joins a surrogate pair. Half of one is NOT_A_CHAR, and so is NUL. */
static uint32_t take_character(Text *rest, Escapes escapes)
{
    enum { HIGH = 0xD800, LOW = 0xDC00, END = 0xE000 };
    uint32_t first = string_take_escape(rest, escapes);
    if (first < HIGH || first >= END)
        return first ? first : NOT_A_CHAR;
    if (first >= LOW || !text_starts_with(*rest, TEXT("\\u")))
        return NOT_A_CHAR;
    *rest = text_from(*rest, 2);
    uint32_t second = take_code_unit(rest);
    return second >= LOW && second < END ? 0x10000 + ((first - HIGH) << 10) + (second - LOW)
                                         : NOT_A_CHAR;
}

/*
 * Skips the line break after a backslash. If that came right after a row's \n, the next line's
 * indentation is the program's and not the maze's, and is skipped too.
 */
static Text skip_continuation(Text rest, bool ends_row)
{
    rest = text_from(rest, text_starts_with(rest, TEXT("\r\n")) ? 2 : 1);
    while (ends_row && rest.size && is_blank(rest.data[0]))
        rest = text_from(rest, 1);
    return rest;
}

bool string_copy_unescaped(Text content, Escapes escapes, Buffer *scratch, Text *text)
{
    /* No escape is shorter than what it stands for. */
    scratch->size = 0;
    char *out = buffer_reserve(scratch, content.size);
    for (size_t step = 0; out && content.size; step++) {
        if (task_interrupted(scratch->task, step))
            return false;
        char c = content.data[0];
        Text after = content = text_from(content, 1);
        uint32_t character = c == '\\' ? take_character(&after, escapes) : NOT_A_CHAR;
        if (character != NOT_A_CHAR) {
            out += text_put_char(out, character);
            content = after;
        } else if (c == '\\' && escapes == ESCAPES_JSON) {
            return false;
        } else if (c == '\\' && content.size && is_line_break(content.data[0])) {
            content = skip_continuation(content, out > scratch->data && out[-1] == '\n');
        } else {
            *out++ = c;
        }
    }
    if (!out)
        return false;
    buffer_commit(scratch, out);
    *text = buffer_text(scratch);
    return true;
}
