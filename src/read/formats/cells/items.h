/* The words and numbers of a line, whatever parts them. */
#pragma once

#include "base/text.h"

static inline bool items_are_parted_by(char c)
{
    return !is_digit(c) && c && strchr(" \t,;|[]{}()\"'", c);
}

static inline bool items_next(Text *rest, Text *item)
{
    while (rest->size && items_are_parted_by(rest->data[0]))
        *rest = text_from(*rest, 1);
    *item = (Text){rest->data, 0};
    while (item->size < rest->size && !items_are_parted_by(rest->data[item->size]))
        item->size++;
    *rest = text_from(*rest, item->size);
    return item->size > 0;
}

static inline bool items_remain(Text rest)
{
    Text item;
    return items_next(&rest, &item);
}
