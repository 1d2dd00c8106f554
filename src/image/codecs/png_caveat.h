/* The kind of maze that a PNG of ours shows, where its pixels alone would be misread. */
#pragma once

#include "base/text.h"

#define PNG_CAVEAT_KEYWORD "mazed"

/* Empty if the file has none. The encoder puts it in a text chunk near the top. */
static inline Text png_caveat(Text file)
{
    enum { NEAR_THE_TOP = 1024 }; /* a palette may come first */
    static const char mark[] = "tEXt" PNG_CAVEAT_KEYWORD;
    const char *chunk = memmem(file.data, MIN(file.size, NEAR_THE_TOP), mark, sizeof mark);
    if (!chunk || chunk == file.data || (uint8_t)chunk[-1] < sizeof PNG_CAVEAT_KEYWORD)
        return (Text){0};
    Text rest = text_from(file, (size_t)(chunk - file.data) + sizeof mark);
    return (Text){rest.data, MIN(rest.size, (uint8_t)chunk[-1] - sizeof PNG_CAVEAT_KEYWORD)};
}
