/*
 * One connection, and the deadlines that keep it from holding resources for ever. libmicrohttpd's
 * own timeout counts only idle time, which a client can reset by sending one byte now and then.
 */
#pragma once

#include "base/random.h"
#include "http/inbox.h"
#include "http/shared.h"

#include <netinet/in.h>

typedef enum {
    CLIENT_IDLE,      /* between requests */
    CLIENT_HEADERS,   /* has --timeout to finish them */
    CLIENT_UPLOADING, /* has to keep up a least rate */
    CLIENT_WAITING,   /* for a worker; is watched for leaving */
    CLIENT_READING,   /* the reply; has to keep up a least rate */
    CLIENT_LINGERING, /* closed on our side, while the rest of its request is thrown away */
} ClientState;

typedef struct Exchange Exchange;

typedef struct Client Client;

/* The clients of one event loop, and what they have in common. */
typedef struct {
    Shared *shared;
    Inbox inbox;
    Client *first;
    Exchange *spare; /* one that has ended, kept for reuse; may be NULL */
    Random request_ids;
    bool next_is_overflow; /* for client_open, which the library calls */
} Clients;

struct Client {
    Clients *group;
    Client *next, *previous;
    int socket;
    char address[INET6_ADDRSTRLEN];
    Exchange *exchange;     /* NULL while idle */
    atomic_bool *cancelled; /* stops the work of that exchange */

    ClientState state;
    Nanos since;      /* when the state began, or last made enough progress */
    uint64_t moved;   /* bytes that the socket had carried by then, plus 1; 0 until a sweep looks */
    bool is_overflow; /* see admission.h */
    bool served;      /* it has had at least one request */
    bool dropped;     /* we have shut the socket down, and wait for the library to close it */
    bool too_slow;    /* and that was why */
};

/* NULL, with the socket shut down, if there is no memory. */
Client *client_open(Clients *group, struct MHD_Connection *connection);

/* Call once its exchange has ended, and before the library closes the socket. */
void client_close(Client *client);

/* NULL if there was no memory for it. */
Client *client_of(struct MHD_Connection *connection);

static inline void client_enter(Client *client, ClientState state, Nanos now)
{
    client->state = state;
    client->since = now;
    client->moved = 0;
}

/* Whether the reply that is about to be sent should be the connection's last. */
bool client_must_make_room(const Client *client);

/* Drops the clients that are too slow, and cancels the work of those that have left. */
void clients_sweep(Clients *group, Nanos now);
