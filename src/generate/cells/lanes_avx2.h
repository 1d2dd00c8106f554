/* Filtering a list with AVX2, eight 32-bit lanes at a time. */
#pragma once

#include "base/avx2.h"
#include "grid/bits.h"

#if HAS_AVX2

/*
 * Writes the lanes whose bits are in `set` one after another, and returns their end. There must be
 * room at `out` for a whole vector.
 */
AVX2 static inline void *lanes_compress_store(void *out, __m256i lanes, unsigned set)
{
    __m256i order = _mm256_srlv_epi32(_mm256_set1_epi32((int)bits_members[set]),
                                      _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28));
    _mm256_storeu_si256(out, _mm256_permutevar8x32_epi32(lanes, order));
    return (uint32_t *)out + __builtin_popcount(set);
}

/* The set of 32-bit lanes whose top bit is set, as it is where a comparison holds. */
AVX2 static inline unsigned lanes_top_bits(__m256i lanes)
{
    return (unsigned)_mm256_movemask_ps((__m256)lanes);
}

#endif
