/* The real program on a free loopback port, called through libcurl or a bare socket. */
#pragma once

#include "support/api.h"

#include <sys/types.h>

/* Its walk would take hours. */
#define ENDLESS_REQUEST                                                                            \
    "GET /maze?w=1&h=4000000&algorithm=aldous-broder HTTP/1.1\r\nHost: x\r\n\r\n"

typedef struct {
    pid_t pid;
    unsigned port;
    const char *url;
    int log; /* a file that has its standard output */
} TestServer;

/* `options` are parted by spaces. The server dies with the test. */
TestServer server_start(const char *options);

/* Sends SIGTERM, asserts a clean exit, and returns the access log. */
const char *server_stop(TestServer *server);

typedef struct {
    const char *method; /* NULL for GET, or POST with a body */
    Text body;
    const char *header; /* one more, or NULL */
} Extras;

/* A transfer that is cut short has what arrived, and status 0. */
Reply http_send(const TestServer *server, const char *target, Extras extras);
Reply http_get(const TestServer *server, const char *target);

/* Waits until the metric has the value; asserts that it does within ten seconds. */
void await_metric(const TestServer *server, const char *name, long value);

/* Connects and sends the text. Reading from the socket gives up after twenty seconds. */
int raw_open(const TestServer *server, const char *text);

/* The same, with a window of only a few kilobytes. */
int raw_open_narrow(const TestServer *server, const char *text);

/* Leaves in the way that cannot be taken for a half-close. */
void raw_reset(int socket);

/* Reads until the server closes the connection, and closes the socket. Asserts that it does. */
const char *raw_finish(int socket);
