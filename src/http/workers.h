/* Threads for the work that is too long for an event loop, and the queue before them. */
#pragma once

#include "api/metrics.h"

#define MAX_QUEUED 1024

typedef struct Errand Errand;
struct Errand {
    void (*run)(Errand *errand);
    Errand *next;
};

typedef struct {
    Metrics *metrics;
    pthread_t *threads;
    unsigned count;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Errand *first, *last;
    bool stopping;
} Workers;

bool workers_start(Workers *workers, unsigned count, Metrics *metrics);
void workers_stop(Workers *workers);

/* Ask before submitting a new request; the next part of a stream is never refused. */
bool workers_are_swamped(const Workers *workers);
void workers_submit(Workers *workers, Errand *errand);
