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

void door_size(Door *door, unsigned wanted, unsigned loops)
{
    rlim_t own = OWN_DESCRIPTORS + (rlim_t)DESCRIPTORS_A_LOOP * loops;
    rlim_t needed = own + wanted + MOST_GUESTS;
    struct rlimit limit = {needed, needed};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = {CLAMP(needed, limit.rlim_cur, limit.rlim_max), limit.rlim_max};
    rlim_t allowed = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    unsigned room = (unsigned)(CLAMP(allowed, own + 1, needed) - own);
    door->guest_places = MIN(room / 4, MOST_GUESTS);
    door->limit = MIN(wanted, room - door->guest_places);
    door->guest_places = MIN(room - door->limit, MOST_GUESTS);
}

Arrival door_admit(Door *door, long connections)
{
    bool full = connections >= (long)door->limit;
    door->is_stuck = true;
    if (full && (!door->owed || clock_now() - door->counted < LONGEST_WAIT ||
                 connections >= (long)door->limit + (long)door->guest_places))
        return (Arrival){-1, false};
    int socket = accept4(door->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    door->is_stuck = socket < 0 && errno != EAGAIN && errno != ECONNABORTED;
    if (socket >= 0 && door->owed)
        door->owed--;
    return (Arrival){socket, full};
}

bool door_is_crowded(Door *door)
{
    unsigned waiting = door->is_stuck ? tcp_backlog(door->listener) : 0;
    if (!door->owed || !waiting) {
        door->owed = waiting;
        door->counted = clock_now();
    }
    return waiting > 0;
}
