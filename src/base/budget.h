/*
 * The memory that all requests share. Large blocks are mapped here rather than taken from malloc,
 * for two reasons: the next request can reuse their pages, which are dear to fault in, and they
 * really go back to the system once they have lain idle.
 */
#pragma once

#include "base/clock.h"
#include "base/common.h"

#include <stdatomic.h>

typedef struct {
    void *pages;
    size_t size;
    Nanos idle_since;
} Spare;

typedef struct {
    size_t limit;
    bool is_private; /* to one request, so that waiting for others would free nothing */
    atomic_size_t used;
    Spare spares[32]; /* blocks that are kept for reuse, oldest first; under platform_lock */
    size_t spare_count, spare_bytes;
} Budget;

void budget_init(Budget *budget, size_t limit);
void budget_destroy(Budget *budget);

/* The most that large requests may hold: the rest keeps small ones working under load. */
size_t budget_large_share(const Budget *budget);

/* Counts `bytes` as used, unless that would take the total past `ceiling`. */
bool budget_take(Budget *budget, size_t bytes, size_t ceiling);
void budget_give(Budget *budget, size_t bytes);

/* Mapped sizes come in steps, so that a spare block is likely to fit. */
size_t budget_round(size_t bytes);

/* Pages with any content, for a rounded size that the caller has already taken. */
void *budget_map(Budget *budget, size_t size);
void budget_unmap(Budget *budget, void *pages, size_t size);

/* Gives the system the spare blocks that have been idle since before `cutoff`. */
void budget_trim(Budget *budget, Nanos cutoff);
