/*
 * An event loop: one thread and one libmicrohttpd daemon, which owns some of the connections.
 *
 * The loop polls the daemon itself, because the library's own epoll threads stall when exactly 128
 * sockets are ready. Only the loop's thread touches its daemon and its clients. Other threads reach
 * it through its inbox: the listener with new sockets, the workers with finished exchanges.
 */
#pragma once

#include "base/random.h"
#include "http/server.h"
#include "http/workers.h"

#include <microhttpd.h>

#define MAX_CONNECTIONS 2048

typedef enum { SERVING, DRAINING, ABANDONING, STOPPED } Stage;

/* What the threads of a server share. */
typedef struct {
    Service service;
    Workers workers;
    LogFormat log;
    _Atomic Stage stage;
    atomic_bool crowded; /* new clients are waiting for a connection to close */
} Shared;

typedef struct Client Client;

typedef struct {
    Shared *shared;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    int inbox[2]; /* a pipe */
    Client *clients;
    Random request_ids;
} Loop;

bool loop_start(Loop *loop, Shared *shared);

/* Once the stage is STOPPED and no connection is left. */
void loop_join(Loop *loop);

/* The socket is already counted among the connections. */
void loop_adopt(Loop *loop, int socket);

void loop_resume(Loop *loop, struct MHD_Connection *connection);
