/*
 * Who is let in, and when.
 *
 * At the limit of connections, newcomers wait in the backlog and the service is crowded: it closes
 * connections as they finish a reply or lie idle, so that everyone gets a turn. If that makes no
 * room in time, those who wait are let in as guests, on a few spare descriptors. A guest gets one
 * answer at once, which is a 503 unless its request is small. So the health check always answers.
 */
#pragma once

#include "base/clock.h"
#include "base/common.h"

#define DEFAULT_MAX_CONNECTIONS 16384

typedef struct {
    int listener;
    unsigned limit, guest_places;
    bool is_stuck; /* it last admitted no one, for want of connections or descriptors */
    unsigned owed; /* of the clients that were waiting at `counted`, those that still are */
    Nanos counted;
} Admission;

typedef struct {
    int socket; /* -1 if no one can come in */
    bool is_guest;
} Arrival;

/*
 * Raises the limit on descriptors to suit, and sets the door's own limits: to `wanted` connections,
 * or to as many as the descriptors allow, if that is fewer.
 */
void admission_set_limits(Admission *admission, unsigned wanted, unsigned loops);

/* Accepts the next client, given how many are connected. */
Arrival admission_accept(Admission *admission, long connections);

/* Whether clients wait that admission_accept left outside. */
bool admission_is_crowded(Admission *admission);
