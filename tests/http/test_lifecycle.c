#include "support/programs.h"
#include "support/server.h"

#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

Test(lifecycle, sigterm_finishes_what_is_in_flight)
{
    TestServer server = server_start("");
    int uploading =
        raw_open(&server, "POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 7\r\n\r\n[[0");
    int idle = raw_open(&server, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n");
    await_metric(&server, "mazed_requests_in_flight", 2);
    kill(server.pid, SIGTERM);
    raw_finish(idle);
    cr_expect_eq(http_get(&server, "/healthz").status, 0, "new clients are refused");
    send(uploading, ",0]]", 4, MSG_NOSIGNAL);
    const char *reply = raw_finish(uploading);
    cr_expect(strstr(reply, "\"solved\"") && strstr(reply, "Connection: close"), "%s", reply);
    server_stop(&server);
}

Test(lifecycle, a_second_signal_cuts_the_work_short)
{
    TestServer server = server_start("--timeout 3600");
    int working = raw_open(&server, ENDLESS_REQUEST);
    await_metric(&server, "mazed_workers_busy", 1);
    kill(server.pid, SIGINT);
    server_stop(&server);
    cr_expect_null(strstr(raw_finish(working), "200 OK"));
}

Test(lifecycle, sigterm_spares_a_request_that_was_only_just_accepted)
{
    for (int round = 0; round < 5; round++) {
        TestServer server = server_start("");
        kill(server.pid, SIGSTOP);
        int waiting = raw_open(&server, "GET /maze HTTP/1.1\r\nHost: x\r\n\r\n");
        kill(server.pid, SIGTERM);
        kill(server.pid, SIGCONT);
        cr_assert_not_null(strstr(raw_finish(waiting), "200 OK"), "round %d", round);
        int status = -1;
        cr_assert(waitpid(server.pid, &status, 0) > 0 && status == 0);
    }
}

Test(lifecycle, work_stops_when_its_client_leaves)
{
    TestServer server = server_start("--timeout 3600 --threads 1");
    int working = raw_open(&server, ENDLESS_REQUEST);
    await_metric(&server, "mazed_workers_busy", 1);
    raw_reset(working);
    await_metric(&server, "mazed_workers_busy", 0);

    int streaming = raw_open(
        &server, "GET /mazes?count=100000&size=50&difficulty=1 HTTP/1.1\r\nHost: x\r\n\r\n");
    char first = 0;
    cr_expect_eq(recv(streaming, &first, 1, 0), 1);
    cr_expect_eq(http_get(&server, "/maze?size=300").status, 200,
                 "a stream takes turns with others");
    close(streaming);
    await_metric(&server, "mazed_requests_in_flight", 1);
    await_metric(&server, "mazed_workers_busy", 0);
    server_stop(&server);
}

Test(lifecycle, work_goes_on_for_a_second_after_a_bare_fin)
{
    TestServer server = server_start("--timeout 3600");
    Nanos began = clock_now();
    int working = raw_open(&server, ENDLESS_REQUEST);
    shutdown(working, SHUT_WR);
    cr_expect_not_null(strstr(raw_finish(working), "\"cancelled\""));
    cr_expect_geq(clock_now() - began, SECOND);
    server_stop(&server);
}

Test(lifecycle, a_request_that_waits_too_long_is_told_to_retry)
{
    TestServer server = server_start("--timeout 0.3 --threads 1");
    int sockets[4];
    for (size_t i = 0; i < COUNT_OF(sockets); i++)
        sockets[i] = raw_open(&server, "GET /maze?w=1&h=4000000&algorithm=wilson HTTP/1.0\r\n\r\n");
    /* They may reach the queue in any order. */
    int timed_out = 0, turned_away = 0;
    for (size_t i = 0; i < COUNT_OF(sockets); i++) {
        const char *reply = raw_finish(sockets[i]);
        timed_out += strstr(reply, "\"timeout\"") != NULL;
        turned_away += strstr(reply, "queue_full") && strstr(reply, "Retry-After");
    }
    cr_expect(timed_out && turned_away && timed_out + turned_away == (int)COUNT_OF(sockets),
              "%d timed out and %d were turned away", timed_out, turned_away);
    server_stop(&server);
}

/* Returns whether the server hung up before the drips ran out. */
static bool drip(int socket)
{
    for (int i = 0; i < 200; i++, usleep(50000))
        if (send(socket, "a", 1, MSG_NOSIGNAL) < 0)
            return true;
    return false;
}

Test(deadlines, end_every_kind_of_drip)
{
    TestServer server = server_start("--timeout 0.3");
    const char *beginnings[] = {
        "GET /",
        "GET / HTTP/1.1\r\nX: ",
        "POST /solve HTTP/1.1\r\nHost: x\r\nContent-Length: 5000\r\n\r\n",
        "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n",
    };
    for (size_t i = 0; i < COUNT_OF(beginnings); i++)
        cr_expect(drip(raw_open(&server, beginnings[i])), "%s", beginnings[i]);
    cr_expect_str_empty(raw_finish(raw_open(&server, "")));
    cr_expect_not_null(strstr(server_stop(&server), "POST /solve 408"));
}

Test(deadlines, spare_an_idle_connection)
{
    TestServer server = server_start("--timeout 0.2");
    int socket = raw_open(&server, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n");
    usleep(800000);
    const char *second = "GET /nope HTTP/1.0\r\n\r\n";
    send(socket, second, strlen(second), MSG_NOSIGNAL);
    cr_expect_not_null(strstr(raw_finish(socket), "not_found"));
    server_stop(&server);
}

Test(deadlines, drop_a_reader_who_stalls)
{
    TestServer server = server_start("--timeout 1");
    /* The last two would fit in the kernel's usual queue, and the very last fits in ours. */
    const char *targets[] = {"/mazes?count=100000&size=40",
                             "/maze?size=1000&algorithm=binary-tree&solution=false",
                             "/maze?size=120&solution=false"};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        raw_open_narrow(&server, test_format("GET %s HTTP/1.1\r\nHost: x\r\n\r\n", targets[i]));
    await_metric(&server, "mazed_slow_clients_total", COUNT_OF(targets));
    await_metric(&server, "mazed_requests_in_flight", 1);
    cr_expect_not_null(strstr(server_stop(&server), "binary-tree&solution=false 408"));
}

static const char *outcome_of(const char *options)
{
    return run_command(test_format("'%s' %s 2>&1; echo \"exit $?\"", MAZED_PROGRAM, options),
                       TEXT(""))
        .data;
}

Test(lifecycle, a_busy_port_and_the_health_check)
{
    TestServer server = server_start("");
    cr_expect_str_eq(
        outcome_of(test_format("--port %u", server.port)),
        test_format("mazed: cannot listen on 127.0.0.1 port %u: Address already in use\nexit 1\n",
                    server.port));
    const char *check = test_format("--healthcheck --host 0.0.0.0 --port %u", server.port);
    cr_expect_str_eq(outcome_of(check), "exit 0\n");
    server_stop(&server);
    cr_expect_not_null(strstr(outcome_of(check), "Connection refused\nexit 1"));
}

Test(lifecycle, actions_and_bad_options)
{
    cr_expect_str_eq(outcome_of("--version"), "mazed " PACKAGE_VERSION "\nexit 0\n");
    cr_expect_not_null(strstr(outcome_of("--help"), "--max-memory SIZE"));
    cr_expect_str_eq(outcome_of("--prot 1"),
                     "mazed: unknown option \"--prot\"; see mazed --help\nexit 2\n");
}

Test(lifecycle, ipv6)
{
    if (access("/proc/net/if_inet6", R_OK) != 0 ||
        !run_command("cat /proc/net/if_inet6", TEXT("")).size)
        cr_skip_test("this machine has no IPv6");
    TestServer server = server_start("--host [::1]");
    cr_expect_eq(http_get(&server, "/maze").status, 200);
    cr_expect_not_null(strstr(server_stop(&server), " ::1 "));
}
