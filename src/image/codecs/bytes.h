/* Numbers in a binary file. */
#pragma once

#include "base/text.h"

/* Of up to four bytes. Those beyond the end count as zero. */
static inline uint32_t bytes_number(Text bytes, size_t offset, size_t size, bool big_endian)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        size_t at = offset + (big_endian ? i : size - 1 - i);
        number = number << 8 | (at < bytes.size ? (uint8_t)bytes.data[at] : 0);
    }
    return number;
}
