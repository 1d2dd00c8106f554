#include "base/parallel.h"

#include <pthread.h>

void parallel_run(void *(*work)(void *record), void *records, size_t count, size_t record_size)
{
    pthread_t threads[MAX_PARALLEL];
    char *first = records;
    size_t started = 1;
    while (started < count &&
           pthread_create(&threads[started], NULL, work, first + started * record_size) == 0)
        started++;
    work(first);
    for (size_t i = started; i < count; i++)
        work(first + i * record_size);
    for (size_t i = 1; i < started; i++)
        pthread_join(threads[i], NULL);
}
