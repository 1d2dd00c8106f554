/*
 * All that the engine asks of an operating system, beyond the C library. A build links one of the
 * files in src/platform/: posix.c, or portable.c where there are no threads, as in WebAssembly.
 */
#pragma once

#include "base/common.h"

/* Large blocks of memory, which really go back to the system when unmapped. NULL on failure. */
void *platform_map(size_t size);
void platform_unmap(void *pages, size_t size);

/* One lock for the whole process, to be held briefly. */
void platform_lock(void);
void platform_unlock(void);

#define MAX_PARALLEL 256

/* If not, platform_run_parallel does one record after another. */
bool platform_has_threads(void);

/*
 * Calls `work` on each of up to MAX_PARALLEL records, all at once if it can, and returns when all
 * are done. The first runs on this thread, as does any for which no thread can be had.
 */
void platform_run_parallel(void (*work)(void *record), void *records, size_t count,
                           size_t record_size);
