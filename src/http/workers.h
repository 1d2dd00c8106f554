/*
 * Threads for the work that is too long for an event loop.
 *
 * Nobody knows beforehand how long a request will take, so this is a multilevel feedback queue. It
 * has three lanes: for a few milliseconds of work, for a few dozen, and for the rest. Each lane has
 * its own queue, and `slots` items may run in it at once. An item starts in the first. When it
 * outgrows a lane it carries on in the next, if that has a slot free; if not, it is stopped and
 * starts again from that lane's queue. So light work never waits behind heavy work, and nothing is
 * done twice unless the service is busy.
 */
#pragma once

#include "api/metrics.h"

#include <pthread.h>

enum { LANE_COUNT = 3 };

typedef struct WorkItem WorkItem;
struct WorkItem {
    /* Returns false, having left no trace, if the pacer stopped it. */
    bool (*run)(WorkItem *item, Pacer *pacer);
    /* Called last, on the worker. `refused` says that it has not run, for a queue was full. */
    void (*finish)(WorkItem *item, bool refused);
    /* False for a later part of a stream, which has to be queued even if the queue is full. */
    bool refusable;
    unsigned lane; /* begins as 0, and is kept from one part of a stream to the next */
    WorkItem *next;
};

typedef struct {
    WorkItem *first, *last;
    unsigned waiting, running;
} Lane;

typedef struct {
    Metrics *metrics;
    unsigned slots;     /* in each lane */
    size_t light_bytes; /* the most memory that an item may hold outside the last lane */
    Cores cores; /* one for each slot of a lane; a running item may use those that are idle */
    pthread_t *threads;
    unsigned count;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Lane lanes[LANE_COUNT];
    bool stopping;
} Workers;

bool workers_start(Workers *workers, unsigned slots, size_t light_bytes, Metrics *metrics);

/* Call once no item is left. */
void workers_stop(Workers *workers);

/* False if the item is refusable and its queue is full; `finish` is then not called. */
bool workers_submit(Workers *workers, WorkItem *item);
