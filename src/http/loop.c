/*
 * Each round of a loop waits for its inbox or its daemon's epoll descriptor, takes the inbox's
 * messages, lets the daemon serve the sockets that are ready, and now and then sweeps the clients
 * for deadlines. The daemon calls back into exchange.c and client.c, all on this thread.
 */
#include "http/loop.h"

#include "http/exchange.h"
#include "http/head.h"

#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#define SWEEP_INTERVAL (50 * MILLISECOND)

/* Without this, newer versions put off adding a connection, and a drain might count none. */
#if MHD_VERSION >= 0x00097707
#define ONE_THREAD_ONLY MHD_USE_NO_THREAD_SAFETY
#else
#define ONE_THREAD_ONLY 0
#endif

void loop_adopt(Loop *loop, Accepted accepted)
{
    inbox_post(&loop->clients.inbox, (InboxMessage){NULL, accepted});
}

static void add_connection(Loop *loop, Accepted accepted)
{
    int socket = accepted.socket;
    loop->clients.next_is_overflow = accepted.is_overflow;
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    if (getpeername(socket, (struct sockaddr *)&address, &size) == 0)
        MHD_add_connection(loop->daemon, socket, (struct sockaddr *)&address, size);
    else
        close(socket);
    /* server.c counted the socket while it was in the inbox; client_open has counted it anew. */
    atomic_fetch_sub(&loop->clients.shared->service.metrics.connections, 1);
}

static void read_inbox(Loop *loop)
{
    /*
     * Takes all that a pipe can hold, since a round of thousands of busy connections takes a while.
     */
    InboxMessage messages[65536 / sizeof(InboxMessage)];
    size_t count = inbox_take(&loop->clients.inbox, messages, COUNT_OF(messages));
    for (size_t i = 0; i < count; i++) {
        if (messages[i].connection)
            exchange_resume(messages[i].connection);
        else if (messages[i].accepted.socket >= 0)
            add_connection(loop, messages[i].accepted);
    }
}

static int milliseconds_to_wait(const Loop *loop)
{
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    if (MHD_get_timeout(loop->daemon, &wanted) == MHD_YES && wanted == 0)
        return 0;
    return loop->clients.first ? (int)(SWEEP_INTERVAL / MILLISECOND) : -1;
}

static void *run(void *argument)
{
    Loop *loop = argument;
    struct pollfd sources[] = {
        {loop->clients.inbox.ends[0], POLLIN, 0},
        {MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
    };
    Nanos swept = 0;
    while (atomic_load(&loop->clients.shared->stage) != STOPPED) {
        if (poll(sources, COUNT_OF(sources), milliseconds_to_wait(loop)) > 0 && sources[0].revents)
            read_inbox(loop);
        MHD_run(loop->daemon);
        Nanos now = clock_now();
        if (now - swept >= SWEEP_INTERVAL) {
            clients_sweep(&loop->clients, now);
            swept = now;
        }
    }
    return NULL;
}

/* The query is decoded from the raw target, so the library need not do it too. */
static size_t leave_escaped(void *unused UNUSED, struct MHD_Connection *connection UNUSED,
                            char *text)
{
    return strlen(text);
}

static void notice_connection(void *clients, struct MHD_Connection *connection, void **client,
                              enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *client = client_open(clients, connection);
    } else if (*client) {
        exchange_end(*client, false);
        client_close(*client);
    }
}

bool loop_start(Loop *loop, Shared *shared)
{
    *loop = (Loop){.clients.shared = shared};
    if (getrandom(&loop->clients.request_ids, sizeof loop->clients.request_ids, 0) < 0 ||
        !inbox_open(&loop->clients.inbox))
        return false;
    loop->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_NO_LISTEN_SOCKET | ONE_THREAD_ONLY, 0,
        NULL, NULL, exchange_handle, NULL, MHD_OPTION_CONNECTION_LIMIT, UINT_MAX,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_MEMORY, MHD_OPTION_NOTIFY_CONNECTION,
        notice_connection, &loop->clients, MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, exchange_complete, NULL, MHD_OPTION_UNESCAPE_CALLBACK,
        leave_escaped, NULL, MHD_OPTION_END);
    return loop->daemon && pthread_create(&loop->thread, NULL, run, loop) == 0;
}

void loop_join(Loop *loop)
{
    inbox_post(&loop->clients.inbox, (InboxMessage){.accepted.socket = -1});
    pthread_join(loop->thread, NULL);
    MHD_stop_daemon(loop->daemon);
    free(loop->clients.spare);
    inbox_close(&loop->clients.inbox);
}
