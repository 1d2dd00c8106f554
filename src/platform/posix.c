/* The platform where there are threads and mapped memory. */
#include "base/platform.h"

#include <locale.h>
#include <pthread.h>
#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

void *platform_map(size_t size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return NULL;
    if (size >= HUGE_PAGE)
        madvise(pages, size, MADV_HUGEPAGE);
    return pages;
}

void platform_unmap(void *pages, size_t size)
{
    munmap(pages, size);
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void platform_lock(void)
{
    pthread_mutex_lock(&lock);
}

void platform_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

bool platform_has_threads(void)
{
    return true;
}

typedef struct {
    pthread_t id;
    void (*work)(void *record);
    void *record;
    locale_t locale; /* the caller's: a new thread would have the host program's */
} Thread;

static void *run_thread(void *argument)
{
    const Thread *thread = argument;
    uselocale(thread->locale);
    thread->work(thread->record);
    return NULL;
}

void platform_run_parallel(void (*work)(void *record), void *records, size_t count,
                           size_t record_size)
{
    Thread threads[MAX_PARALLEL];
    char *first = records;
    size_t started = 1;
    for (; started < count; started++) {
        Thread *thread = &threads[started];
        *thread = (Thread){
            .work = work, .record = first + started * record_size, .locale = uselocale(NULL)};
        if (pthread_create(&thread->id, NULL, run_thread, thread) != 0)
            break;
    }
    work(first);
    for (size_t i = started; i < count; i++)
        work(first + i * record_size);
    for (size_t i = 1; i < started; i++)
        pthread_join(threads[i].id, NULL);
}
