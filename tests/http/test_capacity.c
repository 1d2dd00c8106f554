/* Who is served while others take all that there is. */
#include "support/programs.h"
#include "support/server.h"

#include <poll.h>
#include <sys/socket.h>

#define HEALTH "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"

static bool is_unanswered(int socket)
{
    return poll(&(struct pollfd){socket, POLLIN, 0}, 1, 0) == 0;
}

Test(capacity, light_work_passes_heavy_work)
{
    TestServer server = server_start("--timeout 3600 --threads 1");
    int heavy[4];
    for (size_t i = 0; i < COUNT_OF(heavy); i++)
        heavy[i] = raw_open(&server, "GET /maze?w=1000000&h=1&algorithm=wilson HTTP/1.0\r\n\r\n");
    await_metric(&server, "mazed_queue_length", 3);
    const char *light[] = {"/maze?format=png", "/maze?format=pdf", "/openapi.json",
                           "/maze?size=200"};
    for (size_t i = 0; i < COUNT_OF(light); i++)
        cr_expect_eq(http_get(&server, light[i]).status, 200, "%s", light[i]);
    for (size_t i = 0; i < COUNT_OF(heavy); i++) {
        cr_expect(is_unanswered(heavy[i]));
        raw_reset(heavy[i]);
    }
    server_stop(&server);
}

Test(capacity, work_that_was_put_off_gives_the_same_answer)
{
    TestServer server = server_start("--timeout 3600 --threads 1");
    const char *target = "/mazes?seed=1&count=60&size=40&difficulty=hard&format=pdf&solution=false";
    int heavy = raw_open(&server, ENDLESS_REQUEST);
    await_metric(&server, "mazed_workers_busy", 1);
    int book = raw_open(&server, test_format("GET %s HTTP/1.0\r\n\r\n", target));
    await_metric(&server, "mazed_queue_length", 1);
    raw_reset(heavy);
    cr_expect_not_null(strstr(raw_finish(book),
                              test_format("Content-Length: %zu\r\n", api_get("%s", target).size)));
    server_stop(&server);
}

Test(capacity, a_busy_connection_makes_room_for_a_newcomer)
{
    TestServer server = server_start("--max-connections 1");
    int busy = raw_open(&server, HEALTH),
        newcomer = raw_open(&server, "GET /maze HTTP/1.0\r\n\r\n");
    char reply[2048];
    int asked = 0;
    while (asked++ < 100000 && recv(busy, reply, sizeof reply, 0) > 0)
        send(busy, HEALTH, strlen(HEALTH), MSG_NOSIGNAL);
    cr_expect_lt(asked, 100000, "it was never closed");
    cr_expect_not_null(strstr(raw_finish(newcomer), "200 OK"));
    server_stop(&server);
}

Test(capacity, the_health_check_answers_when_no_connection_can_be_recycled)
{
    TestServer server = server_start("--max-connections 2 --timeout 3600");
    int holders[] = {raw_open(&server, ENDLESS_REQUEST), raw_open(&server, ENDLESS_REQUEST)};
    const char *check =
        test_format("'%s' --healthcheck --port %u; echo $?", MAZED_PROGRAM, server.port);
    cr_expect_str_eq(run_command(check, TEXT("")).data, "0\n");
    Reply refusals[] = {http_get(&server, "/maze?size=500"),
                        http_send(&server, "/solve", (Extras){.body = TEXT("[[0]]")})};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        expect_problem(refusals[i], 503, "queue_full", "--max-connections");
        cr_expect_str_eq(reply_header(refusals[i], "Connection"), "close");
    }
    for (size_t i = 0; i < COUNT_OF(holders); i++)
        raw_reset(holders[i]);
    server_stop(&server);
}

Test(capacity, more_connections_than_descriptors_is_an_error)
{
    const char *command =
        test_format("ulimit -n 100; '%s' --port 0 --threads 1 --max-connections 500 2>&1; echo $?",
                    MAZED_PROGRAM);
    const char *outcome = run_command(command, TEXT("")).data;
    cr_expect(strstr(outcome, "cannot hold 500 connections") && strstr(outcome, "\n1\n"), "%s",
              outcome);
}
