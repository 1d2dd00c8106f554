/*
 * Parses a query string, whether from a request, the library or a document's `query`. The engine
 * cannot use libmicrohttpd's parser, which also hides repeated names and stops at %00.
 */
#pragma once

#include "engine/params/given_params.h"

/* The byte that a percent escape at this offset stands for, or -1 if there is none. */
static inline int query_escape_at(Text text, size_t offset)
{
    if (text.data[offset] != '%' || offset + 2 >= text.size)
        return -1;
    int high = text_hex_digit(text.data[offset + 1]), low = text_hex_digit(text.data[offset + 2]);
    return high < 0 || low < 0 ? -1 : high * 16 + low;
}

/* Decodes and adds each pair. Those that trackers and cache-busters append are skipped. */
bool query_parse(Task *task, Text query, Params *params);
