/* What only the kernel knows of a connection, or can do to it. */
#pragma once

#include "base/clock.h"
#include "base/common.h"

typedef struct {
    uint64_t received, acknowledged; /* bytes so far */
    bool has_unsent;                 /* the peer's window holds some back */
    Nanos silence;                   /* since the last byte came */
} TcpCounters;

/* A peer that has stopped sending may have left, or may be waiting for its answer. */
typedef enum { PEER_PRESENT, PEER_STOPPED_SENDING, PEER_GONE } Peer;

/*
 * Makes the listener's connections keep little unsent data, and give it up if the peer takes none
 * for `timeout`. The rest of a reply then stays in the program, where it is counted.
 */
void tcp_bound_send_queues(int listener, Nanos timeout);

/* The clients that wait to be accepted. */
unsigned tcp_backlog(int listener);

TcpCounters tcp_counters(int socket);
Peer tcp_peer(int socket);

/* The bytes that have ever been written, whether or not they have gone. */
uint64_t tcp_written(int socket);

bool tcp_has_unread(int socket);

/* Throws away what has arrived. Returns whether more may come. */
bool tcp_discard(int socket);

/* Whether closing, even by the program's death, is a reset rather than an orderly end. */
void tcp_reset_on_close(int socket, bool reset);

/* Resets the connection now, and frees what the kernel holds for it. The descriptor stays open. */
void tcp_reset(int socket);
