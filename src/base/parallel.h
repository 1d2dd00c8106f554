#pragma once

#include "base/common.h"

#define MAX_PARALLEL 256

/*
 * Calls `work` on each of up to MAX_PARALLEL records, all at once, and returns when all are done.
 * The first runs on this thread, as does any for which no thread can be had.
 */
void parallel_run(void *(*work)(void *record), void *records, size_t count, size_t record_size);
