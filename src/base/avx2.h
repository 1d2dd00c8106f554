/*
 * Vector instructions that not every processor has. Code that uses them stands within `#if
 * HAS_AVX2`, beside plain code with the same result, and is called only if avx2_is_usable.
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
