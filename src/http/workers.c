#include "http/workers.h"

#include <stdlib.h>

#define MOST_WAITING 1024

/* Time on a CPU rather than on the wall, so that a busy machine makes nothing look heavy. */
static const Nanos allowances[LANE_COUNT] = {4 * MILLISECOND, 60 * MILLISECOND, NEVER};

/* One run of an errand. */
typedef struct {
    Pacer pacer;
    Workers *workers;
    Errand *errand;
    unsigned lane; /* where it has a place; the errand's own is where it belongs */
    Nanos began, began_on_cpu;
} Turn;

static Nanos cpu_time(void)
{
    struct timespec spent;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return spent.tv_sec * SECOND + spent.tv_nsec;
}

static bool change_lane(Turn *turn, unsigned wanted)
{
    Workers *workers = turn->workers;
    Lane *lane = &workers->lanes[wanted];
    turn->errand->lane = wanted;
    pthread_mutex_lock(&workers->lock);
    bool has_place = lane->running + lane->waiting < workers->places;
    if (has_place) {
        lane->running++;
        workers->lanes[turn->lane].running--;
        turn->lane = wanted;
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return has_place;
}

static bool allows(Pacer *pacer, size_t bytes, Nanos ahead)
{
    Turn *turn = (Turn *)pacer;
    unsigned wanted = bytes > turn->workers->light_bytes ? LANE_COUNT - 1 : turn->lane;
    /* The wall clock is the cheaper to read, and is never behind the CPU's. */
    if (clock_now() - turn->began + ahead > allowances[wanted]) {
        Nanos needed = cpu_time() - turn->began_on_cpu + ahead;
        while (needed > allowances[wanted])
            wanted++;
    }
    return wanted == turn->lane || change_lane(turn, wanted);
}

/* Under the lock. */
static bool enqueue(Workers *workers, Errand *errand)
{
    Lane *lane = &workers->lanes[errand->lane];
    if (errand->refusable && lane->waiting >= MOST_WAITING)
        return false;
    errand->next = NULL;
    *(lane->first ? &lane->last->next : &lane->first) = errand;
    lane->last = errand;
    lane->waiting++;
    atomic_fetch_add(&workers->metrics->queued, 1);
    if (lane->running < workers->places)
        pthread_cond_signal(&workers->changed);
    return true;
}

/* Under the lock. NULL if no lane has both an errand and a place for it. */
static Errand *dequeue(Workers *workers)
{
    for (Lane *lane = workers->lanes; lane < workers->lanes + LANE_COUNT; lane++) {
        Errand *errand = lane->first;
        if (!errand || lane->running == workers->places)
            continue;
        lane->first = errand->next;
        lane->waiting--;
        lane->running++;
        atomic_fetch_sub(&workers->metrics->queued, 1);
        return errand;
    }
    return NULL;
}

/* Returns the lane in which it still has a place. */
static unsigned take_turn(Workers *workers, Errand *errand)
{
    Turn turn = {{allows}, workers, errand, errand->lane, clock_now(), cpu_time()};
    atomic_fetch_add(&workers->metrics->working, 1);
    bool done = errand->run(errand, &turn.pacer);
    atomic_fetch_sub(&workers->metrics->working, 1);
    if (done || !workers_submit(workers, errand))
        errand->finish(errand, !done);
    return turn.lane;
}

static void *work(void *argument)
{
    Workers *workers = argument;
    pthread_mutex_lock(&workers->lock);
    while (!workers->stopping) {
        Errand *errand = dequeue(workers);
        if (!errand) {
            pthread_cond_wait(&workers->changed, &workers->lock);
            continue;
        }
        pthread_mutex_unlock(&workers->lock);
        unsigned lane = take_turn(workers, errand);
        pthread_mutex_lock(&workers->lock);
        workers->lanes[lane].running--;
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

bool workers_start(Workers *workers, unsigned places, size_t light_bytes, Metrics *metrics)
{
    unsigned count = LANE_COUNT * places;
    *workers = (Workers){.metrics = metrics,
                         .places = places,
                         .light_bytes = light_bytes,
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

bool workers_submit(Workers *workers, Errand *errand)
{
    pthread_mutex_lock(&workers->lock);
    bool accepted = enqueue(workers, errand);
    pthread_mutex_unlock(&workers->lock);
    return accepted;
}
