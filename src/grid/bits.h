/* Sets of directions, one bit each. */
#pragma once

#include "base/common.h"

#include <string.h>

/* The lowest bit of each of eight cells. */
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* For each set, how many members it has, and those members in order, four bits each. */
extern const uint8_t bits_counts[256];
extern const uint32_t bits_members[256];

static inline unsigned bits_count(unsigned bits)
{
    return bits_counts[bits];
}

static inline unsigned bits_first(unsigned bits)
{
    return (unsigned)__builtin_ctz(bits);
}

/* The direction that is number `index`, from 0, among those in the set. */
static inline unsigned bits_nth(unsigned bits, unsigned index)
{
    return bits_members[bits] >> 4 * index & 15;
}

/* The bytes of eight cells as one word, so that one operation serves them all. */
static inline uint64_t bits_of_eight(const uint8_t *cells)
{
    uint64_t eight = 0;
    memcpy(&eight, cells, sizeof eight);
    return eight;
}

/* `direction` takes each direction of the set, lowest first. */
#define FOR_EACH_DIRECTION(direction, set)                                                         \
    for (unsigned rest_ = (set), (direction) = 0; rest_ && ((direction) = bits_first(rest_), 1);   \
         rest_ &= rest_ - 1)
