/* The image has no shell and no curl, so the program checks its own health. */
#include "http/address.h"
#include "http/server.h"

#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

int server_check_health(const ServerOptions *options)
{
    const char *reason = "no healthy reply";
    const Text request =
        TEXT("GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    char reply[1024];
    ssize_t size = 0;
    int socket = address_connect(options->host, options->port, &reason);
    if (socket >= 0) {
        if (send(socket, request.data, request.size, MSG_NOSIGNAL) > 0)
            size = recv(socket, reply, sizeof reply, MSG_WAITALL);
        close(socket);
    }
    if (size > 0 && text_starts_with((Text){reply, (size_t)size}, TEXT("HTTP/1.1 200")))
        return 0;
    fprintf(stderr, "mazed: not healthy on port %u: %s\n", options->port, reason);
    return 1;
}
