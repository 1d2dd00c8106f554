/*
 * An event loop: one thread and one libmicrohttpd daemon, which owns some of the connections.
 *
 * The loop polls the daemon itself, because the library's own epoll threads stall when exactly 128
 * sockets are ready. Only the loop's thread touches its daemon and its clients. Other threads reach
 * it through its inbox: the listener with new sockets, the workers with finished exchanges.
 */
#pragma once

#include "http/client.h"

#include <pthread.h>

typedef struct {
    Clients clients;
    struct MHD_Daemon *daemon;
    pthread_t thread;
} Loop;

bool loop_start(Loop *loop, Shared *shared);

/* Call once the stage is STOPPED and no connection is left. */
void loop_join(Loop *loop);

/* Gives the loop a new socket, which the caller has already counted among the connections. */
void loop_adopt(Loop *loop, Accepted accepted);
