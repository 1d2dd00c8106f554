/* Monotonic time, in nanoseconds. */
#pragma once

#include <stdint.h>
#include <time.h>

typedef int64_t Nanos;

#define MILLISECOND ((Nanos)1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

static inline Nanos clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

static inline double clock_seconds(Nanos span)
{
    return (double)span / (double)SECOND;
}
