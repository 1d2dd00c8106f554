/*
 * There are no timers. Each loop sweeps its list of clients twenty times a second, and holds each
 * to the deadline of its state. exchange.c sets the state as the library calls back. The library
 * does not report everything, such as half a request line or a reply that lies unread in the
 * kernel, so the sweep also asks the kernel (see tcp.h).
 *
 * A client is never closed from here, since the library owns its socket. It is dropped by shutting
 * the socket down; the library sees the end of the stream, closes it, and calls client_close. The
 * exception is a lingering client, which the library has finished with, and which has a descriptor
 * of our own.
 */
#include "http/client.h"

#include "http/tcp.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* Longer than the 60 seconds of common load balancers, so that they are the ones to close. */
#define KEEP_ALIVE (75 * SECOND)
#define SHORT_KEEP_ALIVE (200 * MILLISECOND)
#define FIRST_REQUEST_WHEN_CROWDED SECOND
#define LINGER (2 * SECOND)

/* Work goes on this long after a FIN, since a client that has half-closed looks as if it left. */
#define WORK_AFTER_FIN SECOND

#define LEAST_BYTES_A_SECOND 16384

static void describe_address(const struct sockaddr *address, Client *client)
{
    const void *bytes =
        address->sa_family == AF_INET6
            ? (const void *)&((const struct sockaddr_in6 *)(const void *)address)->sin6_addr
            : (const void *)&((const struct sockaddr_in *)(const void *)address)->sin_addr;
    inet_ntop(address->sa_family, bytes, client->address, sizeof client->address);
}

Client *client_open(Clients *group, struct MHD_Connection *connection)
{
    Client *client = malloc(sizeof *client);
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    if (!client) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    *client = (Client){.group = group,
                       .next = group->first,
                       .socket = socket,
                       .since = clock_now(),
                       .is_overflow = group->next_is_overflow};
    describe_address(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr,
        client);
    if (client->next)
        client->next->previous = client;
    group->first = client;
    atomic_fetch_add(&group->shared->service.metrics.connections, 1);
    return client;
}

static void forget(Client *client)
{
    if (client->previous)
        client->previous->next = client->next;
    else
        client->group->first = client->next;
    if (client->next)
        client->next->previous = client->previous;
    atomic_fetch_sub(&client->group->shared->service.metrics.connections, 1);
    free(client);
}

void client_close(Client *client)
{
    /* Closing with input unread is a reset, which can destroy a refusal before it is read. */
    bool lingers = !client->dropped && tcp_has_unread(client->socket);
    client->socket = lingers ? fcntl(client->socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (client->socket < 0) {
        forget(client);
        return;
    }
    shutdown(client->socket, SHUT_WR);
    client_enter(client, CLIENT_LINGERING, clock_now());
}

bool client_must_make_room(const Client *client)
{
    const Shared *shared = client->group->shared;
    return client->is_overflow || atomic_load(&shared->crowded) ||
           atomic_load(&shared->stage) != SERVING;
}

Client *client_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

static void drop(Client *client, bool too_slow)
{
    /* A reset frees what the kernel holds, and a reply that is cut short cannot pass for whole. */
    if (client->state == CLIENT_READING)
        tcp_reset(client->socket);
    shutdown(client->socket, SHUT_RDWR);
    client->dropped = true;
    client->too_slow = too_slow;
    atomic_fetch_add(&client->group->shared->service.metrics.slow_clients, too_slow);
}

/* Whether the transfer has kept up the least rate over the last timeout. */
static bool keeps_up(Client *client, uint64_t bytes, Nanos now, Nanos timeout)
{
    uint64_t moved = 1 + bytes;
    if (!client->moved) {
        client->moved = moved;
    } else if ((double)(moved - client->moved) >= LEAST_BYTES_A_SECOND * clock_seconds(timeout)) {
        client->moved = moved;
        client->since = now;
    }
    return now - client->since < timeout;
}

static void sweep_transfer(Client *client, Nanos now, Nanos timeout)
{
    TcpCounters counters = tcp_counters(client->socket);
    uint64_t bytes = client->state == CLIENT_UPLOADING ? counters.received : counters.acknowledged;
    if (!client->exchange && !counters.has_unsent)
        client_enter(client, CLIENT_IDLE, now);
    else if (!keeps_up(client, bytes, now, timeout))
        drop(client, true);
}

static Nanos idle_timeout(const Client *client, Nanos timeout)
{
    const Shared *shared = client->group->shared;
    if (atomic_load(&shared->stage) != SERVING)
        return SHORT_KEEP_ALIVE;
    if (client_must_make_room(client))
        return client->served ? SHORT_KEEP_ALIVE : MIN(timeout, FIRST_REQUEST_WHEN_CROWDED);
    return client->served ? KEEP_ALIVE : timeout;
}

/* A client that seems idle may be sending a request line, or still reading the last reply. */
static void sweep_idle(Client *client, Nanos now, Nanos timeout)
{
    /* Asking the kernel about once a second is enough. While idle, `moved` counts those seconds. */
    uint64_t second = (uint64_t)((now - client->since) / MIN(SECOND, timeout));
    bool expired = now - client->since >= idle_timeout(client, timeout);
    if (second == client->moved && !expired)
        return;
    client->moved = second;
    TcpCounters counters = tcp_counters(client->socket);
    if (counters.has_unsent)
        client_enter(client, CLIENT_READING, now);
    else if (client->served && counters.silence + 20 * MILLISECOND < now - client->since)
        client_enter(client, CLIENT_HEADERS, now - counters.silence);
    /* The library misses a FIN that comes together with a request. */
    else if ((expired || tcp_peer(client->socket) != PEER_PRESENT) &&
             !tcp_has_unread(client->socket))
        drop(client, false);
}

/*
 * WORK_AFTER_FIN begins again for each part of a stream: a client that had really left would have
 * answered the last part with a reset.
 */
static bool still_wants_answer(Client *client, Nanos now)
{
    Peer peer = tcp_peer(client->socket);
    if (peer == PEER_PRESENT)
        client->since = now;
    return peer != PEER_GONE && now - client->since < WORK_AFTER_FIN;
}

static void sweep(Client *client, Nanos now, Nanos timeout, bool abandoning)
{
    if (client->state == CLIENT_LINGERING) {
        if (abandoning || !tcp_discard(client->socket) || now - client->since >= LINGER) {
            close(client->socket);
            forget(client);
        }
    } else if (client->state == CLIENT_WAITING) {
        if (abandoning || !still_wants_answer(client, now))
            atomic_store(client->cancelled, true);
    } else if (abandoning) {
        drop(client, false);
    } else if (client->state == CLIENT_IDLE) {
        sweep_idle(client, now, timeout);
    } else if (client->state != CLIENT_HEADERS) {
        sweep_transfer(client, now, timeout);
    } else if (now - client->since >= timeout) {
        drop(client, true);
    }
}

void clients_sweep(Clients *group, Nanos now)
{
    Nanos timeout = group->shared->service.settings.limits.timeout;
    Nanos overflow_timeout = MIN(timeout, FIRST_REQUEST_WHEN_CROWDED);
    bool abandoning = atomic_load(&group->shared->stage) >= ABANDONING;
    for (Client *client = group->first, *next = NULL; client; client = next) {
        next = client->next;
        if (!client->dropped)
            sweep(client, now, client->is_overflow ? overflow_timeout : timeout, abandoning);
    }
}
