#include "http/address.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

static bool set_option(int socket, int level, int name, int value)
{
    return setsockopt(socket, level, name, &value, sizeof value) == 0;
}

/* Not SO_REUSEPORT, which would let a second server share the port in silence. */
static bool start_listening(int socket, const struct addrinfo *address)
{
    if (address->ai_family == AF_INET6)
        set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    return set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1) &&
           bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, SOMAXCONN) == 0;
}

static bool start_connection(int socket, const struct addrinfo *address)
{
    struct timeval timeout = {.tv_sec = 3};
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

static int open_socket(const char *host, unsigned port, bool listens, const char **reason)
{
    char name[256], service[8];
    int brackets = host[0] == '[' && host[strlen(host) - 1] == ']';
    snprintf(name, sizeof name, "%.*s", (int)strlen(host) - 2 * brackets, host + brackets);
    snprintf(service, sizeof service, "%u", port);
    struct addrinfo *addresses = NULL;
    int failure = getaddrinfo(
        name, service, &(struct addrinfo){.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM},
        &addresses);
    if (failure) {
        *reason = gai_strerror(failure);
        return -1;
    }
    int opened = -1;
    for (const struct addrinfo *address = addresses; address && opened < 0 && failure != EADDRINUSE;
         address = address->ai_next) {
        opened = socket(address->ai_family,
                        SOCK_STREAM | SOCK_CLOEXEC | (listens ? SOCK_NONBLOCK : 0), 0);
        if (opened >= 0 && (listens ? start_listening : start_connection)(opened, address))
            break;
        failure = errno;
        *reason = strerror(failure);
        if (opened >= 0)
            close(opened);
        opened = -1;
    }
    freeaddrinfo(addresses);
    return opened;
}

static const char *reachable(const char *host)
{
    if (strcmp(host, "0.0.0.0") == 0)
        return "127.0.0.1";
    return strcmp(host, "::") == 0 || strcmp(host, "[::]") == 0 ? "::1" : host;
}

int address_listen(const char *host, unsigned port, const char **reason)
{
    return open_socket(host, port, true, reason);
}

int address_connect(const char *host, unsigned port, const char **reason)
{
    return open_socket(reachable(host), port, false, reason);
}

void address_url(int listener, char *url, size_t capacity)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[INET6_ADDRSTRLEN + 16] = "", port[8] = "";
    getsockname(listener, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    snprintf(url, capacity, address.ss_family == AF_INET6 ? "http://[%s]:%s" : "http://%s:%s",
             reachable(host), port);
}
