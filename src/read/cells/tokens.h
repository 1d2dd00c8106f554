/* The words and numbers of a line, whatever parts them. */
#pragma once

#include "base/text.h"

static inline bool tokens_are_parted_by(char c)
{
    return !is_digit(c) && c && strchr(" \t,;|[]{}()\"'", c);
}

static inline bool tokens_next(Text *rest, Text *token)
{
    while (rest->size && tokens_are_parted_by(rest->data[0]))
        *rest = text_from(*rest, 1);
    *token = (Text){rest->data, 0};
    while (token->size < rest->size && !tokens_are_parted_by(rest->data[token->size]))
        token->size++;
    *rest = text_from(*rest, token->size);
    return token->size > 0;
}

static inline bool tokens_remain(Text rest)
{
    Text token;
    return tokens_next(&rest, &token);
}
