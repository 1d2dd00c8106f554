#include "http/tcp.h"

#include <errno.h>
#include <limits.h>
#include <linux/sockios.h>
#include <linux/tcp.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

/* Data in flight does not count, so this does not slow a long fast link. */
#define MOST_UNSENT (64 << 10)

static void set_option(int socket, int name, int value)
{
    setsockopt(socket, IPPROTO_TCP, name, &value, sizeof value);
}

static struct tcp_info info_of(int socket)
{
    struct tcp_info info = {0};
    socklen_t size = sizeof info;
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &size);
    return info;
}

static unsigned queued_bytes(int socket, unsigned queue)
{
    int bytes = 0;
    return ioctl(socket, queue, &bytes) == 0 ? (unsigned)bytes : 0;
}

void tcp_bound_send_queues(int listener, Nanos timeout)
{
    set_option(listener, TCP_NOTSENT_LOWAT, MOST_UNSENT);
    set_option(listener, TCP_USER_TIMEOUT, (int)MIN(timeout / MILLISECOND, INT_MAX));
}

unsigned tcp_backlog(int listener)
{
    /* For a listener, Linux puts the length of its backlog in this member. */
    return info_of(listener).tcpi_unacked;
}

TcpCounters tcp_counters(int socket)
{
    struct tcp_info info = info_of(socket);
    return (TcpCounters){info.tcpi_bytes_received, info.tcpi_bytes_acked,
                         info.tcpi_notsent_bytes > 0, info.tcpi_last_data_recv * MILLISECOND};
}

Peer tcp_peer(int socket)
{
    struct pollfd source = {socket, POLLRDHUP, 0};
    if (poll(&source, 1, 0) <= 0)
        return PEER_PRESENT;
    return source.revents == POLLRDHUP ? PEER_STOPPED_SENDING : PEER_GONE;
}

uint64_t tcp_written(int socket)
{
    /* An acknowledgement moves bytes from one count to the other, so read again if one came. */
    for (;;) {
        uint64_t acknowledged = info_of(socket).tcpi_bytes_acked;
        unsigned queued = queued_bytes(socket, SIOCOUTQ);
        if (acknowledged == info_of(socket).tcpi_bytes_acked)
            return acknowledged + queued;
    }
}

bool tcp_has_unread(int socket)
{
    return queued_bytes(socket, SIOCINQ) > 0;
}

bool tcp_discard(int socket)
{
    char unused[16384]; /* with MSG_TRUNC, nothing is copied */
    ssize_t size = 1;
    for (int reads = 0; size > 0 && reads < 256; reads++)
        size = recv(socket, unused, sizeof unused, MSG_TRUNC | MSG_DONTWAIT);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

void tcp_reset_on_close(int socket, bool reset)
{
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &(struct linger){reset, 0}, sizeof(struct linger));
}

void tcp_reset(int socket)
{
    /*
     * Connecting to AF_UNSPEC disconnects with a reset. Closing would come too late: the library
     * first shuts the socket down, which sends a FIN.
     */
    if (connect(socket, &(struct sockaddr){.sa_family = AF_UNSPEC}, sizeof(struct sockaddr)) != 0)
        tcp_reset_on_close(socket, true);
}
