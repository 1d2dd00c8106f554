/* How much one job may ask for. The front end decides. */
#pragma once

#include "base/clock.h"
#include "base/common.h"

/*
 * The highest that max_body and max_memory can be: sums of three such sizes cannot overflow. With
 * 32 bits it is 1 GiB.
 */
#define MAX_BYTES (SIZE_MAX / 4 + 1)

#define MAX_QUERIES 100000
#define MAX_BATCH_COUNT 100000
#define MAX_OFFSET 1000000000000
#define MAX_FILTERED_OFFSET 10000000 /* since each result that is left out must be found */
#define MAX_BATCH_CELLS 268435456
#define MAX_BOOK_PUZZLES 1000
#define MAX_BOOK_CELLS 1048576

typedef struct {
    uint32_t max_cells;
    size_t max_body, max_memory;
    Nanos timeout;   /* for one maze; NEVER for none */
    bool has_quotas; /* the limits above on batches and books hold */
} Limits;

/* Of the service, and of the library. */
#define DEFAULT_LIMITS                                                                             \
    {                                                                                              \
        4194304, (size_t)32 << 20, (size_t)512 << 20, 10 * SECOND, true                            \
    }

/* Enough to show the largest maze at three pixels a cell, whatever its proportions. */
static inline uint64_t limits_max_pixels(const Limits *limits)
{
    return MAX(UINT64_C(1) << 26, 9 * (uint64_t)limits->max_cells);
}

/* For work that begins now. */
static inline Nanos limits_deadline(const Limits *limits)
{
    return limits->timeout == NEVER ? NEVER : clock_now() + limits->timeout;
}
