/*
 * The kernel says how long the backlog is, but not how long anyone has been in it. So the backlog
 * is counted at one moment, and the count goes down with each accept. The backlog is first in,
 * first out: while the count is above 0, the next client has waited at least since that moment.
 */
#include "http/admission.h"

#include "http/tcp.h"

#include <errno.h>
#include <sys/resource.h>
#include <sys/socket.h>

#define MOST_OVERFLOW 64
#define LONGEST_WAIT (400 * MILLISECOND)

/*
 * The server's own are the standard streams, the listener, the signals and a few to spare. A loop's
 * are those of its inbox and its daemon.
 */
#define OWN_DESCRIPTORS 10
#define DESCRIPTORS_A_LOOP 5

void admission_set_limits(Admission *admission, unsigned wanted, unsigned loops)
{
    rlim_t own = OWN_DESCRIPTORS + (rlim_t)DESCRIPTORS_A_LOOP * loops;
    rlim_t needed = own + wanted + MOST_OVERFLOW;
    struct rlimit limit = {needed, needed};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = {CLAMP(needed, limit.rlim_cur, limit.rlim_max), limit.rlim_max};
    rlim_t allowed = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    unsigned room = (unsigned)(CLAMP(allowed, own + 1, needed) - own);
    admission->overflow_limit = MIN(room / 4, MOST_OVERFLOW);
    admission->limit = MIN(wanted, room - admission->overflow_limit);
    admission->overflow_limit = MIN(room - admission->limit, MOST_OVERFLOW);
}

Accepted admission_accept(Admission *admission, long connections)
{
    bool full = connections >= (long)admission->limit;
    admission->is_stuck = true;
    if (full && (!admission->still_waiting || clock_now() - admission->counted_at < LONGEST_WAIT ||
                 connections >= (long)admission->limit + (long)admission->overflow_limit))
        return (Accepted){-1, false};
    int socket = accept4(admission->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    admission->is_stuck = socket < 0 && errno != EAGAIN && errno != ECONNABORTED;
    if (socket >= 0 && admission->still_waiting)
        admission->still_waiting--;
    return (Accepted){socket, full};
}

bool admission_is_crowded(Admission *admission)
{
    unsigned waiting = admission->is_stuck ? tcp_backlog(admission->listener) : 0;
    if (!admission->still_waiting || !waiting) {
        admission->still_waiting = waiting;
        admission->counted_at = clock_now();
    }
    return waiting > 0;
}
