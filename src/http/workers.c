#include "http/workers.h"

#include <stdlib.h>

/* NULL once the workers are stopping. */
static Errand *next_errand(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    while (!workers->first && !workers->stopping)
        pthread_cond_wait(&workers->changed, &workers->lock);
    Errand *errand = workers->first;
    if (errand)
        workers->first = errand->next;
    pthread_mutex_unlock(&workers->lock);
    return errand;
}

static void *work(void *argument)
{
    Workers *workers = argument;
    for (Errand *errand = next_errand(workers); errand; errand = next_errand(workers)) {
        atomic_fetch_sub(&workers->metrics->queued, 1);
        atomic_fetch_add(&workers->metrics->working, 1);
        errand->run(errand);
        atomic_fetch_sub(&workers->metrics->working, 1);
    }
    return NULL;
}

bool workers_start(Workers *workers, unsigned count, Metrics *metrics)
{
    *workers = (Workers){.metrics = metrics,
                         .threads = calloc(count, sizeof(pthread_t)),
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .changed = PTHREAD_COND_INITIALIZER};
    while (workers->threads && workers->count < count &&
           pthread_create(&workers->threads[workers->count], NULL, work, workers) == 0)
        workers->count++;
    return workers->count == count;
}

void workers_stop(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    for (unsigned i = 0; i < workers->count; i++)
        pthread_join(workers->threads[i], NULL);
    free(workers->threads);
}

bool workers_are_swamped(const Workers *workers)
{
    return atomic_load(&workers->metrics->queued) >= MAX_QUEUED;
}

void workers_submit(Workers *workers, Errand *errand)
{
    errand->next = NULL;
    atomic_fetch_add(&workers->metrics->queued, 1);
    pthread_mutex_lock(&workers->lock);
    *(workers->first ? &workers->last->next : &workers->first) = errand;
    workers->last = errand;
    pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}
