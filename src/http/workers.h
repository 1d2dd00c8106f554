/*
 * Threads for the work that is too long for an event loop.
 *
 * No one knows beforehand how long a request will take, so there are three lanes, each with a queue
 * and places of its own: for a few milliseconds of work, for a few dozen, and for the rest. An
 * errand starts in the first. When it outgrows a lane it carries on in the next, if that has a
 * place free; if not, it is stopped and starts again from that lane's queue. So light work never
 * waits behind heavy work, and nothing is done twice unless the service is busy.
 */
#pragma once

#include "api/metrics.h"

#include <pthread.h>

enum { LANE_COUNT = 3 };

typedef struct Errand Errand;
struct Errand {
    /* Returns false, having left no trace, if the pacer stopped it. */
    bool (*run)(Errand *errand, Pacer *pacer);
    /* Called last, on the worker. `refused` says that it has not run, for a queue was full. */
    void (*finish)(Errand *errand, bool refused);
    bool refusable;
    unsigned lane; /* begins as 0, and is kept from one part of a stream to the next */
    Errand *next;
};

typedef struct {
    Errand *first, *last;
    unsigned waiting, running;
} Lane;

typedef struct {
    Metrics *metrics;
    unsigned places;    /* in each lane */
    size_t light_bytes; /* the most that an errand may hold outside the last lane */
    pthread_t *threads;
    unsigned count;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Lane lanes[LANE_COUNT];
    bool stopping;
} Workers;

bool workers_start(Workers *workers, unsigned places, size_t light_bytes, Metrics *metrics);

/* Once no errand is left. */
void workers_stop(Workers *workers);

/* False if the errand is refusable and its queue is full; `finish` is then not called. */
bool workers_submit(Workers *workers, Errand *errand);
