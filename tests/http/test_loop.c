#include "http/address.h"
#include "http/loop.h"
#include "support/server.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/*
 * If the library puts off adding a connection, there is a moment in which no one counts it, and a
 * drain can end without it. That moment is too short to catch. But the same delay gives two clients
 * that arrive together the marks of the second, and that shows.
 */
Test(lifecycle, a_connection_is_added_the_moment_that_its_loop_takes_it)
{
    static Shared shared = {.log = LOG_OFF};
    Loop loop;
    const char *reason = "";
    char url[96];
    int listener = address_listen("127.0.0.1", 0, &reason);
    address_url(listener, url, sizeof url);
    TestServer server = {.port = (unsigned)strtoul(strrchr(url, ':') + 1, NULL, 10)};
    service_init(&shared.service, test_settings);
    cr_assert(loop_start(&loop, &shared));

    atomic_long *connections = &shared.service.metrics.connections;
    int clients[2];
    InboxMessage messages[2] = {0};
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        clients[i] = raw_open(&server, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n");
        poll(&(struct pollfd){listener, POLLIN, 0}, 1, -1);
        messages[i].accepted = (Accepted){accept4(listener, NULL, NULL, SOCK_NONBLOCK), i == 0};
        atomic_fetch_add(connections, 1);
    }
    cr_assert_eq(write(loop.clients.inbox.ends[1], messages, sizeof messages),
                 (ssize_t)sizeof messages);
    for (size_t i = 0; i < COUNT_OF(clients); i++) {
        char reply[1024] = "";
        cr_assert_gt(recv(clients[i], reply, sizeof reply - 1, 0), 0);
        cr_expect_eq(strstr(reply, "Connection: close") != NULL, messages[i].accepted.is_overflow);
        raw_reset(clients[i]);
    }

    while (atomic_load(connections) > 0)
        usleep(1000);
    atomic_store(&shared.stage, STOPPED);
    loop_join(&loop);
    service_destroy(&shared.service);
}
