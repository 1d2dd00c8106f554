/*
 * There is a thread for every slot of every lane, and any thread takes an item from any lane. So a
 * lane with a free slot always finds a thread, and an item changes lanes without changing threads:
 * its slot is only a count. One lock guards the queues and the counts.
 *
 * An item is never interrupted from outside. Its task asks the Pacer whenever it looks at the
 * clock, and `allows` then either moves the item to the lane that it needs or tells it to stop.
 */
#include "http/workers.h"

#include <stdlib.h>

#define MOST_WAITING 1024

/* For each lane. It is CPU time, so that a busy machine makes nothing look heavy. */
static const Nanos cpu_limits[LANE_COUNT] = {4 * MILLISECOND, 60 * MILLISECOND, NEVER};

/* One run of an item, on one thread. */
typedef struct {
    Pacer pacer;
    Workers *workers;
    WorkItem *item;
    unsigned lane; /* where it holds a slot; the item's own `lane` is where it belongs */
    Nanos began, began_on_cpu;
} Run;

static Nanos cpu_time(void)
{
    struct timespec spent;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return spent.tv_sec * SECOND + spent.tv_nsec;
}

/* Takes a slot in that lane if one is free and no other item waits for it. */
static bool change_lane(Run *current, unsigned wanted)
{
    Workers *workers = current->workers;
    Lane *lane = &workers->lanes[wanted];
    current->item->lane = wanted;
    pthread_mutex_lock(&workers->lock);
    bool has_slot = lane->running + lane->waiting < workers->slots;
    if (has_slot) {
        lane->running++;
        workers->lanes[current->lane].running--;
        current->lane = wanted;
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return has_slot;
}

static bool allows(Pacer *pacer, size_t bytes, Nanos ahead)
{
    Run *current = (Run *)pacer;
    unsigned wanted = bytes > current->workers->light_bytes ? LANE_COUNT - 1 : current->lane;
    /* CPU time is dear to read, and cannot pass a limit before the elapsed time has. */
    if (clock_now() - current->began + ahead > cpu_limits[wanted]) {
        Nanos needed = cpu_time() - current->began_on_cpu + ahead;
        while (needed > cpu_limits[wanted])
            wanted++;
    }
    return wanted == current->lane || change_lane(current, wanted);
}

/* Under the lock. */
static bool enqueue(Workers *workers, WorkItem *item)
{
    Lane *lane = &workers->lanes[item->lane];
    if (item->refusable && lane->waiting >= MOST_WAITING)
        return false;
    item->next = NULL;
    *(lane->first ? &lane->last->next : &lane->first) = item;
    lane->last = item;
    lane->waiting++;
    atomic_fetch_add(&workers->metrics->queued, 1);
    if (lane->running < workers->slots)
        pthread_cond_signal(&workers->changed);
    return true;
}

/* Under the lock. NULL if no lane has both an item and a free slot. */
static WorkItem *dequeue(Workers *workers)
{
    for (Lane *lane = workers->lanes; lane < workers->lanes + LANE_COUNT; lane++) {
        WorkItem *item = lane->first;
        if (!item || lane->running == workers->slots)
            continue;
        lane->first = item->next;
        lane->waiting--;
        lane->running++;
        atomic_fetch_sub(&workers->metrics->queued, 1);
        return item;
    }
    return NULL;
}

/* Returns the lane in which the item still holds a slot. */
static unsigned run_item(Workers *workers, WorkItem *item)
{
    Run current = {{allows}, workers, item, item->lane, clock_now(), cpu_time()};
    atomic_fetch_add(&workers->metrics->working, 1);
    atomic_fetch_add(&workers->cores.busy, 1);
    bool done = item->run(item, &current.pacer);
    atomic_fetch_sub(&workers->cores.busy, 1);
    atomic_fetch_sub(&workers->metrics->working, 1);
    if (done || !workers_submit(workers, item))
        item->finish(item, !done);
    return current.lane;
}

static void *work(void *argument)
{
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping) {
        WorkItem *item = dequeue(workers);
        if (!item) {
            pthread_cond_wait(&workers->changed, &workers->lock);
            continue;
        }
        pthread_mutex_unlock(&workers->lock);
        unsigned lane = run_item(workers, item);
        pthread_mutex_lock(&workers->lock);
        workers->lanes[lane].running--;
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

bool workers_start(Workers *workers, unsigned slots, size_t light_bytes, Metrics *metrics)
{
    unsigned count = LANE_COUNT * slots;
    *workers = (Workers){.metrics = metrics,
                         .slots = slots,
                         .light_bytes = light_bytes,
                         .cores.count = slots,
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

bool workers_submit(Workers *workers, WorkItem *item)
{
    pthread_mutex_lock(&workers->lock);
    bool accepted = enqueue(workers, item);
    pthread_mutex_unlock(&workers->lock);
    return accepted;
}
