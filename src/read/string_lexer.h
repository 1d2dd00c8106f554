/*
 * Quoted strings, for every reader: where one ends, and what its escapes stand for. JSON, source
 * code and CSV differ only in what a backslash means, which is the argument `Escapes`.
 */
#pragma once

#include "base/buffer.h"

typedef enum {
    /* A backslash is itself, as in CSV and in raw strings. */
    ESCAPES_NONE,
    /* Those of RFC 8259. Any other is an error. */
    ESCAPES_JSON,
    /*
     * Those that most languages share: \n, \r, \t, \\, \", \', \uXXXX, and a backslash that joins
     * two lines. Any other stays as it is, as in Python, since a maze may be drawn with \ and /.
     */
    ESCAPES_CODE,
} Escapes;

/*
 * Whether an odd number of backslashes come right before `at`. Looks no further back than `first`.
 */
bool string_is_escaped(const char *first, const char *at);

/*
 * The quote that closes the one at `opening`, or `end` if there is none before that. `end` may be
 * NULL if the string is known to be closed and to hold no NUL.
 */
static inline const char *string_closing_quote(const char *opening, const char *end,
                                               Escapes escapes)
{
    char quote = *opening;
    const char *at = opening + 1;
    /* A grid may have a string of one character for every tile, which is not worth a search. */
    if ((!end || end - at >= 2) && at[0] != quote && at[0] != '\\' && at[1] == quote)
        return at + 1;
    for (; (at = end ? memchr(at, quote, (size_t)(end - at)) : strchr(at, quote)); at++)
        if (escapes == ESCAPES_NONE || at[-1] != '\\' || !string_is_escaped(opening, at))
            return at;
    return end;
}

typedef struct {
    Text content;    /* between the quotes, with its escapes */
    const char *end; /* past the closing quotes */
    Escapes escapes;
} StringLiteral;

/*
 * The string of source code that `text` begins with, in single, double or triple quotes, in
 * backticks, or raw as in C++ and Rust. False if there is none, or it is never closed.
 */
bool string_literal_at(Text text, StringLiteral *string);

/*
 * Takes one escape from `rest`, which begins just after the backslash. Returns its character, which
 * may be half a surrogate pair; or NOT_A_CHAR, and then `rest` begins at the byte that is wrong.
 */
uint32_t string_take_escape(Text *rest, Escapes escapes);

/* The slow path of string_unescape. */
bool string_copy_unescaped(Text content, Escapes escapes, Buffer *scratch, Text *text);

/*
 * Gives what a string's content stands for: the content itself if it has no escapes, and otherwise
 * a copy that replaces whatever `scratch` held. False if the task fails, or if JSON has an unknown
 * escape, a NUL or half a surrogate pair; that is left for the caller to report.
 */
static inline bool string_unescape(Text content, Escapes escapes, Buffer *scratch, Text *text)
{
    *text = content;
    return escapes == ESCAPES_NONE || content.size < 2 ||
           !memchr(content.data, '\\', content.size) ||
           string_copy_unescaped(content, escapes, scratch, text);
}
