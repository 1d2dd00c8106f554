#include "http/workers.h"

#include <stdlib.h>

/* NULL once the workers are stopping. */
static Job *next_job(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    while (!workers->first && !workers->stopping)
        pthread_cond_wait(&workers->changed, &workers->lock);
    Job *job = workers->first;
    if (job)
        workers->first = job->next;
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *work(void *argument)
{
    Workers *workers = argument;
    for (Job *job = next_job(workers); job; job = next_job(workers)) {
        atomic_fetch_sub(&workers->metrics->queued, 1);
        atomic_fetch_add(&workers->metrics->working, 1);
        job->run(job);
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

void workers_submit(Workers *workers, Job *job)
{
    job->next = NULL;
    atomic_fetch_add(&workers->metrics->queued, 1);
    pthread_mutex_lock(&workers->lock);
    *(workers->first ? &workers->last->next : &workers->first) = job;
    workers->last = job;
    pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}
