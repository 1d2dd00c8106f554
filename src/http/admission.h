/*
 * When a new connection is accepted.
 *
 * At the limit of connections, new clients wait in the kernel's backlog and the service is crowded:
 * it closes connections as they finish a reply or lie idle, so that everyone gets a turn. If that
 * makes no room in time, those who wait are accepted on a few overflow connections beyond the
 * limit. Such a connection gets one answer at once, which is a 503 unless its request is small. So
 * the health check always answers.
 *
 * Only the main thread uses this.
 */
#pragma once

#include "base/clock.h"
#include "base/common.h"

#define DEFAULT_MAX_CONNECTIONS 16384

typedef struct {
    int listener;
    unsigned limit, overflow_limit;
    bool is_stuck;          /* the last accept failed, for want of connections or descriptors */
    unsigned still_waiting; /* of the clients that were in the backlog at `counted_at` */
    Nanos counted_at;
} Admission;

typedef struct {
    int socket; /* -1 if none was accepted */
    bool is_overflow;
} Accepted;

/*
 * Raises the process's limit on descriptors to suit. Sets `limit` to `wanted` connections, or to as
 * many as the descriptors allow, if that is fewer.
 */
void admission_set_limits(Admission *admission, unsigned wanted, unsigned loops);

/* Accepts the next client, given how many are connected. */
Accepted admission_accept(Admission *admission, long connections);

/* Call after admission_accept has accepted none: whether clients are left in the backlog. */
bool admission_is_crowded(Admission *admission);
