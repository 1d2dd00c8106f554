/*
 * The platform where there is only the C library. It starts no threads. It needs no lock either,
 * since only the service shares a memory budget between threads, and it is not built with this.
 */
#include "base/platform.h"

#include <stdlib.h>

void *platform_map(size_t size)
{
    return malloc(size);
}

void platform_unmap(void *pages, size_t size UNUSED)
{
    free(pages);
}

void platform_lock(void)
{
}

void platform_unlock(void)
{
}

bool platform_has_threads(void)
{
    return false;
}

void platform_run_parallel(void (*work)(void *record), void *records, size_t count,
                           size_t record_size)
{
    for (size_t i = 0; i < count; i++)
        work((char *)records + i * record_size);
}
