#include "http/client.h"

#include <arpa/inet.h>
#include <linux/tcp.h>
#include <poll.h>
#include <stdlib.h>

/* Longer than the 60 seconds of common load balancers, so that they are the ones to close. */
#define KEEP_ALIVE (75 * SECOND)
#define KEEP_ALIVE_WHEN_CROWDED SECOND
#define KEEP_ALIVE_WHEN_DRAINING (200 * MILLISECOND)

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
    *client =
        (Client){.group = group, .next = group->first, .socket = socket, .since = clock_now()};
    describe_address(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr,
        client);
    if (client->next)
        client->next->previous = client;
    group->first = client;
    atomic_fetch_add(&group->shared->service.metrics.connections, 1);
    return client;
}

void client_close(Client *client)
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

Client *client_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* The library closes the connection once it sees the end of the stream. */
static void drop(Client *client, bool too_slow)
{
    /* A reset frees at once what the kernel still holds for a reader who has stalled. */
    if (client->state == CLIENT_READING)
        setsockopt(client->socket, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0},
                   sizeof(struct linger));
    shutdown(client->socket, SHUT_RDWR);
    client->dropped = true;
    client->too_slow = too_slow;
    atomic_fetch_add(&client->group->shared->service.metrics.slow_clients, too_slow);
}

/* The kernel sees what the library does not report: a partial request line, and what was read. */
static struct tcp_info socket_counters(const Client *client)
{
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    getsockopt(client->socket, IPPROTO_TCP, TCP_INFO, &info, &size);
    return info;
}

static bool keeps_up(Client *client, Nanos now, Nanos timeout)
{
    struct tcp_info info = socket_counters(client);
    uint64_t moved =
        1 + (client->state == CLIENT_UPLOADING ? info.tcpi_bytes_received : info.tcpi_bytes_acked);
    if (!client->moved) {
        client->moved = moved;
    } else if ((double)(moved - client->moved) >= LEAST_BYTES_A_SECOND * clock_seconds(timeout)) {
        client->moved = moved;
        client->since = now;
    }
    return now - client->since < timeout;
}

static void sweep_idle(Client *client, Nanos now, Nanos timeout)
{
    const Shared *shared = client->group->shared;
    Nanos patience = client->served ? KEEP_ALIVE : timeout;
    if (atomic_load(&shared->stage) != SERVING)
        patience = KEEP_ALIVE_WHEN_DRAINING;
    else if (atomic_load(&shared->crowded))
        patience = MIN(patience, KEEP_ALIVE_WHEN_CROWDED);

    /* Looking about once a second is enough to notice a request line that comes in drips. */
    uint64_t second = (uint64_t)((now - client->since) / MIN(SECOND, timeout));
    bool expired = now - client->since >= patience;
    if (second == client->moved && !expired)
        return;
    client->moved = second;
    Nanos silence = (Nanos)socket_counters(client).tcpi_last_data_recv * MILLISECOND;
    if (client->served && silence + 20 * MILLISECOND < now - client->since)
        client_enter(client, CLIENT_HEADERS, now - silence);
    else if (expired)
        drop(client, false);
}

static bool has_left(const Client *client)
{
    struct pollfd source = {client->socket, POLLRDHUP, 0};
    return poll(&source, 1, 0) > 0;
}

void clients_sweep(Clients *group, Nanos now)
{
    Nanos timeout = group->shared->service.settings.limits.timeout;
    bool abandoning = atomic_load(&group->shared->stage) >= ABANDONING;
    for (Client *client = group->first; client; client = client->next) {
        if (client->dropped)
            continue;
        if (client->state == CLIENT_WAITING) {
            if (abandoning || has_left(client))
                atomic_store(client->cancelled, true);
        } else if (abandoning) {
            drop(client, false);
        } else if (client->state == CLIENT_IDLE) {
            sweep_idle(client, now, timeout);
        } else if (client->state == CLIENT_HEADERS ? now - client->since >= timeout
                                                   : !keeps_up(client, now, timeout)) {
            drop(client, true);
        }
    }
}
