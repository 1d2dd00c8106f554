/*
 * One connection, and the deadlines that keep it from holding resources for ever. The library's
 * own timeout counts only idle time, which one dripped byte resets.
 */
#pragma once

#include "http/loop.h"

#include <netinet/in.h>

typedef enum {
    CLIENT_IDLE,      /* between requests */
    CLIENT_HEADERS,   /* has --timeout to finish them */
    CLIENT_UPLOADING, /* has to keep up a least rate */
    CLIENT_WAITING,   /* for a worker; is watched for leaving */
    CLIENT_READING,   /* the reply; has to keep up a least rate */
} ClientState;

typedef struct Exchange Exchange;

struct Client {
    Loop *loop;
    Client *next, *previous;
    int socket;
    char address[INET6_ADDRSTRLEN];
    Exchange *exchange; /* NULL while idle */

    ClientState state;
    Nanos since;    /* the state began, or last made enough progress */
    uint64_t moved; /* bytes that the socket had carried by then; 0 until the sweep has looked */
    bool served, too_slow, dropped;
};

/* The library's notice that a connection has opened or closed. */
void client_notice(void *loop, struct MHD_Connection *connection, void **context,
                   enum MHD_ConnectionNotificationCode event);

/* NULL if there was no memory for it. */
Client *client_of(struct MHD_Connection *connection);

static inline void client_enter(Client *client, ClientState state, Nanos now)
{
    client->state = state;
    client->since = now;
    client->moved = 0;
}

/* Drops the clients that are too slow, and cancels the work of those that have left. */
void clients_sweep(Loop *loop, Nanos now);
