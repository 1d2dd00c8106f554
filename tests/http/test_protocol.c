#include "read/json/check.h"
#include "support/server.h"

#define CLOSING " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

Test(http, makes_and_solves_small_and_large_mazes)
{
    TestServer server = server_start("");
    const char *targets[] = {"/maze?w=18&h=10&seed=5", "/maze?size=400&seed=5"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        Reply made = http_get(&server, targets[i]);
        cr_expect(strcmp(made.body, api_get("%s", targets[i]).body) == 0);
        cr_expect_str_eq(reply_header(made, "Maze-Seed"), "5");
        cr_expect_not_null(strstr(reply_header(made, "Server-Timing"), "generate;dur="));
        Extras upload = {.body = reply_text(made),
                         .header = i ? "Transfer-Encoding: chunked" : NULL};
        cr_expect_eq(
            json_number(reply_document(http_send(&server, "/solve", upload)), "solution.steps"),
            json_number(reply_document(made), "solution.steps"));
    }
    server_stop(&server);
}

Test(http, keeps_a_connection_through_errors_workers_and_streams)
{
    TestServer server = server_start("");
    const char *replies =
        raw_finish(raw_open(&server, "GET /nope HTTP/1.1\r\nHost: x\r\n\r\n"
                                     "GET /maze?size=300 HTTP/1.1\r\nHost: x\r\n\r\n"
                                     "GET /mazes?count=500 HTTP/1.1\r\nHost: x\r\n\r\n"
                                     "GET /healthz" CLOSING "\r\n"));
    cr_expect_eq(occurrences(replies, "HTTP/1.1 200"), 3);
    cr_expect_eq(occurrences(replies, "HTTP/1.1 404"), 1);
    server_stop(&server);
}

Test(http, head_and_304_have_no_body)
{
    TestServer server = server_start("");
    Reply whole = http_get(&server, "/maze?seed=1");
    const char *requests[] = {
        "HEAD /maze?seed=1" CLOSING "\r\n",
        "HEAD /mazes?count=5000" CLOSING "\r\n",
        test_format("GET /maze?seed=1" CLOSING "If-None-Match: %s\r\n\r\n",
                    reply_header(whole, "ETag")),
    };
    const char *expected[] = {test_format("Content-Length: %zu", whole.size),
                              "application/x-ndjson", "304 Not Modified"};
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        const char *reply = raw_finish(raw_open(&server, requests[i]));
        cr_expect_not_null(strstr(reply, expected[i]), "%s", reply);
        cr_expect_str_eq(strstr(reply, "\r\n\r\n"), "\r\n\r\n", "%s", reply);
        cr_expect(i == 0 || !strstr(reply, "Content-Length"), "%s", reply);
    }
    server_stop(&server);
}

Test(http, refuses_ambiguous_framing)
{
    TestServer server = server_start("");
    const char *headers[] = {"Transfer-Encoding: gzip", "Content-Length: 5\r\nContent-Length: 6",
                             "Content-Length: 5\r\nTransfer-Encoding: chunked"};
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        const char *reply = raw_finish(raw_open(
            &server, test_format("POST /solve HTTP/1.1\r\nHost: x\r\n%s\r\n\r\n", headers[i])));
        /* Recent versions of libmicrohttpd refuse an unknown coding themselves, with 501. */
        cr_expect(strstr(reply, "HTTP/1.1 400") || (i == 0 && strstr(reply, "HTTP/1.1 501")), "%s",
                  reply);
    }
    expect_problem(http_send(&server, "/solve",
                             (Extras){.body = TEXT("x"), .header = "Content-Encoding: gzip"}),
                   415, "unsupported_media_type", "uncompressed");
    expect_problem(http_get(&server, "/maze%00x"), 404, "not_found", "/maze%00x");
    server_stop(&server);
}

Test(http, refuses_large_and_deep_bodies)
{
    TestServer server = server_start("--max-body 200K");
    Text brackets = {memset(task_alloc(test_task(), 3000000, 1), '[', 3000000), 3000000};
    const char *headers[] = {NULL, "Expect:", "Transfer-Encoding: chunked"};
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        expect_problem(
            http_send(&server, "/solve", (Extras){.body = brackets, .header = headers[i]}), 413,
            "body_too_large", "204800");
    cr_expect_not_null(strstr(
        raw_finish(raw_open(
            &server, "POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999999\r\n\r\n")),
        " 413 "));
    brackets.size = 100000;
    expect_problem(http_send(&server, "/solve", (Extras){.body = brackets}), 422, "malformed_body",
                   "nested");
    server_stop(&server);
}

Test(http, a_stream_that_fails_cannot_pass_for_whole)
{
    /* At this density a few seeds find no solvable grid, and the first of them comes late. */
    TestServer server = server_start("");
    Reply stream = http_get(
        &server,
        "/mazes?algorithm=random-fill&solvable=true&density=67&w=15&h=11&count=100000&seed=1");
    cr_expect_eq(stream.status, 0, "curl sees the cut");
    cr_assert_gt(occurrences(stream.body, "\"solved\""), 0, "%s", stream.body);
    const char *last = memrchr(stream.body, '\n', stream.size - 1);
    cr_expect_str_eq(json_string(reply_json((Reply){.body = last}), "code"), "unsolvable");
    cr_expect_not_null(strstr(server_stop(&server), "unsolvable incomplete"));
}

Test(log, has_one_safe_line_for_each_request)
{
    for (int json = 0; json <= 1; json++) {
        TestServer server = server_start(json ? "--log json" : "");
        cr_expect_str_eq(reply_header(http_send(&server, "/healthz",
                                                (Extras){.header = "X-Request-Id: trace-42"}),
                                      "X-Request-Id"),
                         "trace-42");
        const char *reply = raw_finish(
            raw_open(&server, "GET /a\"\x1b[2J\xFF\\" CLOSING "X-Request-Id: a\" b\r\n\r\n"));
        cr_expect_null(strstr(reply, "a\" b"));
        const char *log = server_stop(&server);
        cr_expect_eq(occurrences(log, "\n"), 2, "%s", log);
        cr_expect(strstr(log, "trace-42") && strstr(log, "/a%22%1B[2J%FF%5C") &&
                      strstr(log, "not_found"),
                  "%s", log);
        for (Text lines = text_of(log); json && lines.size;)
            cr_expect_null(json_check(text_split(&lines, '\n')).problem, "%s", log);
    }
    TestServer quiet = server_start("--log off");
    http_get(&quiet, "/healthz");
    cr_expect_str_empty(server_stop(&quiet));
}

Test(metrics, count_by_route_and_never_by_path)
{
    TestServer server = server_start("");
    http_get(&server, "/maze");
    http_get(&server, "/maze?w=0");
    http_get(&server, "/secret");
    await_metric(&server, "mazed_request_duration_seconds_count{route=\"/maze\"}", 2);
    await_metric(&server, "mazed_requests_total{route=\"other\",status=\"404\"}", 1);
    await_metric(&server, "mazed_refusals_total{code=\"invalid_parameter\"}", 1);
    await_metric(&server, "mazed_requests_in_flight", 1);
    cr_expect_null(strstr(http_get(&server, "/metrics").body, "secret"));
    server_stop(&server);
}
