/*
 * Vector instructions that not every processor has. Code that uses them is compiled only with
 * HAS_AVX2, is called only if avx2_is_usable, and has plain code beside it with the same result.
 */
#pragma once

#include "base/task.h"

#ifdef __x86_64__
#define HAS_AVX2 1
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi2,popcnt")))

static inline bool avx2_is_usable(const Task *task)
{
    return !task->keeps_plain && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
#define HAS_AVX2 0
#endif
