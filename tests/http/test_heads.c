/* Requests as other people's clients and proxies send them. */
#include "http/head.h"
#include "support/server.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>

#define FAILING_BATCH                                                                              \
    "/mazes?algorithm=random-fill&solvable=true&density=67&w=15&h=11&count=100000&seed=1"

static const char *ask(const TestServer *server, const char *line, const char *headers)
{
    return raw_finish(
        raw_open(server, test_format("%s HTTP/1.1\r\nConnection: close\r\n%s\r\n", line, headers)));
}

static long status_of(const char *reply)
{
    return *reply ? strtol(reply + strlen("HTTP/1.1 "), NULL, 10) : 0;
}

static const char *repeated(const char *piece, size_t size)
{
    char *text = task_zalloc(test_task(), size + 1, 1);
    for (size_t i = 0, period = strlen(piece); i < size; i++)
        text[i] = piece[i % period];
    return text;
}

static long status_with(const TestServer *server, const char *line, const char *name,
                        const char *value)
{
    return status_of(ask(server, line, test_format("Host: x\r\n%s: %s\r\n", name, value)));
}

Test(heads, many_small_cookies_fit)
{
    TestServer server = server_start("");
    const char *cookie =
        LIBRARY_IS_STRICT ? "session=0123456789abcdef0123456789abcdef012345; " : "a=b; ";
    for (size_t size = 8192; size > 1000; size -= 97)
        cr_assert_eq(status_with(&server, "GET /maze", "Cookie", repeated(cookie, size)), 200,
                     "%zu", size);
    server_stop(&server);
}

Test(heads, of_any_size_are_answered)
{
    TestServer server = server_start("--log off");
    const char *lines[] = {"GET /maze", "GET /mazes?count=300"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        long status = 200;
        for (size_t size = CONNECTION_MEMORY - 3000; size < CONNECTION_MEMORY + 500; size += 23) {
            long next = status_with(&server, lines[i], "Filler", repeated("a", size));
            cr_assert(next == status || next == 431, "%s, %zu: %ld", lines[i], size, next);
            status = next;
        }
        cr_expect_eq(status, 431);
    }
    for (size_t count = 200; count < 550; count++) {
        long statuses[] = {
            status_with(&server, "GET /maze", "Cookie", repeated("a=b; ", 5 * count)),
            status_of(ask(&server, "GET /maze",
                          test_format("Host: x\r\n%s", repeated("A: b\r\n", 6 * count))))};
        for (size_t i = 0; i < COUNT_OF(statuses); i++)
            cr_assert(statuses[i] == 200 || statuses[i] == 431, "%zu: %ld", count, statuses[i]);
    }
    /* This is more than the sockets hold, so the client is still sending when it is refused. */
    cr_expect_eq(status_with(&server, "GET /maze", "Cookie", repeated("a", 6000000)), 431);
    server_stop(&server);
}

Test(heads, a_list_may_come_in_several_lines)
{
    TestServer server = server_start("");
    const char *tag = reply_header(http_get(&server, "/maze?seed=1"), "ETag");
    const char *lines =
        "Host: x\r\nIf-None-Match: %s\r\nIf-None-Match: %s\r\nIf-None-Match: %s\r\n";
    for (int place = 0; place < 3; place++) {
        const char *tags[] = {"\"a\"", "\"b\"", "\"c\""};
        tags[place] = tag;
        cr_expect_eq(status_of(ask(&server, "GET /maze?seed=1",
                                   test_format(lines, tags[0], tags[1], tags[2]))),
                     304);
    }
    cr_expect_not_null(strstr(
        ask(&server, "GET /maze", "Host: x\r\nAccept-Encoding: gzip\r\nAccept-Encoding: br\r\n"),
        "Content-Encoding: gzip"));
    cr_expect_null(strstr(
        ask(&server, "GET /maze", "Host: x\r\nAccept-Encoding: gzip;q=0\r\nAccept-Encoding: *\r\n"),
        "Content-Encoding: gzip"));
    cr_expect_eq(
        status_of(ask(&server, "GET /mazes?seed=1&count=2000", test_format(lines, "a", "b", "c"))),
        200, "each part of a stream reads the list again");
    server_stop(&server);
}

Test(heads, may_have_one_host_or_none)
{
    TestServer server = server_start("");
    if (!LIBRARY_IS_STRICT)
        cr_expect_eq(status_of(ask(&server, "GET /maze", "")), 200);
    cr_expect_eq(status_of(ask(&server, "GET /maze", "Host: a\r\n")), 200);
    cr_expect_eq(status_of(ask(&server, "GET /maze", "Host: a\r\nhost: b\r\n")), 400);
    server_stop(&server);
}

Test(heads, an_empty_content_encoding_is_none)
{
    TestServer server = server_start("");
    const char *headers[] = {"Content-Encoding;", "Content-Encoding: identity, identity"};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        cr_expect_eq(
            http_send(&server, "/solve", (Extras){.body = TEXT("[[0,0]]"), .header = headers[i]})
                .status,
            200);
    server_stop(&server);
}

/* Reads to the end, and returns whether that was a reset. */
static bool ends_in_reset(int socket)
{
    char block[65536];
    ssize_t size = 1;
    while (size > 0)
        size = recv(socket, block, sizeof block, 0);
    return size < 0 && errno == ECONNRESET;
}

Test(http, a_stream_without_chunks_is_not_stored_and_ends_in_order_only_if_whole)
{
    TestServer server = server_start("");
    const char *whole = "GET /mazes?seed=1&count=500 HTTP/1.0\r\n\r\n";
    const char *reply = raw_finish(raw_open(&server, whole));
    cr_expect(strstr(reply, "Cache-Control: no-store") && !strstr(reply, "max-age") &&
              !strstr(reply, "ETag:"));
    cr_expect_not(ends_in_reset(raw_open(&server, whole)));
    cr_expect(ends_in_reset(raw_open(&server, "GET " FAILING_BATCH " HTTP/1.0\r\n\r\n")));

    char first = 0;
    int cut = raw_open(&server, "GET /mazes?count=100000&size=50&difficulty=1 HTTP/1.0\r\n\r\n");
    cr_assert_eq(recv(cut, &first, 1, 0), 1);
    kill(server.pid, SIGKILL);
    cr_expect(ends_in_reset(cut));
}

Test(http, a_client_that_has_half_closed_gets_its_answer)
{
    TestServer server = server_start("");
    const char *targets[] = {"/maze?seed=1", "/maze?seed=1&size=200", "/mazes?seed=1&count=500"};
    for (size_t i = 0; i < 5 * COUNT_OF(targets); i++) {
        const char *target = targets[i % COUNT_OF(targets)];
        int socket = raw_open(&server, test_format("GET %s HTTP/1.1\r\nHost: x\r\n\r\n", target));
        shutdown(socket, SHUT_WR);
        const char *reply = raw_finish(socket);
        cr_assert_eq(status_of(reply), 200, "%s", target);
        cr_expect_gt(strlen(reply), api_get("%s", target).size);
    }
    cr_expect_null(strstr(server_stop(&server), "incomplete"));
}
