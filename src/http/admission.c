#include "http/admission.h"

#include "http/tcp.h"

#include <errno.h>
#include <sys/resource.h>
#include <sys/socket.h>

#define MOST_GUESTS 64
#define LONGEST_WAIT (400 * MILLISECOND)

/* The standard streams, the listener, the signals and a few to spare; an inbox and a daemon. */
#define OWN_DESCRIPTORS 10
#define DESCRIPTORS_A_LOOP 5

void admission_set_limits(Admission *admission, unsigned wanted, unsigned loops)
{
    rlim_t own = OWN_DESCRIPTORS + (rlim_t)DESCRIPTORS_A_LOOP * loops;
    rlim_t needed = own + wanted + MOST_GUESTS;
    struct rlimit limit = {needed, needed};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = {CLAMP(needed, limit.rlim_cur, limit.rlim_max), limit.rlim_max};
    rlim_t allowed = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    unsigned room = (unsigned)(CLAMP(allowed, own + 1, needed) - own);
    admission->guest_places = MIN(room / 4, MOST_GUESTS);
    admission->limit = MIN(wanted, room - admission->guest_places);
    admission->guest_places = MIN(room - admission->limit, MOST_GUESTS);
}

Arrival admission_accept(Admission *admission, long connections)
{
    bool full = connections >= (long)admission->limit;
    admission->is_stuck = true;
    if (full && (!admission->owed || clock_now() - admission->counted < LONGEST_WAIT ||
                 connections >= (long)admission->limit + (long)admission->guest_places))
        return (Arrival){-1, false};
    int socket = accept4(admission->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    admission->is_stuck = socket < 0 && errno != EAGAIN && errno != ECONNABORTED;
    if (socket >= 0 && admission->owed)
        admission->owed--;
    return (Arrival){socket, full};
}

bool admission_is_crowded(Admission *admission)
{
    unsigned waiting = admission->is_stuck ? tcp_backlog(admission->listener) : 0;
    if (!admission->owed || !waiting) {
        admission->owed = waiting;
        admission->counted = clock_now();
    }
    return waiting > 0;
}
