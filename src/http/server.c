/*
 * The main thread. It accepts connections and deals them out in turn to the event loops (loop.h),
 * which hand long requests to the workers (workers.h). Between connections it flushes the log and
 * returns spare memory to the system. On a signal it stops listening, and waits for the connections
 * to end.
 */
#include "http/server.h"

#include "http/address.h"
#include "http/loop.h"
#include "http/tcp.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#define TICK_MILLISECONDS 100
#define CROWDED_PAUSE_MILLISECONDS 5
#define LEAST_KERNEL_TIMEOUT (20 * SECOND)
#define SPARE_MEMORY_LIFE SECOND

typedef struct {
    Shared shared;
    Loop *loops;
    unsigned loop_count, next_loop;
    Admission admission;
    int signals;
    Nanos trimmed;
} Server;

/* Returns whether clients were left waiting. */
static bool accept_clients(Server *server)
{
    atomic_long *connections = &server->shared.service.metrics.connections;
    for (;;) {
        Accepted accepted = admission_accept(&server->admission, atomic_load(connections));
        if (accepted.socket < 0)
            return admission_is_crowded(&server->admission);
        atomic_fetch_add(connections, 1);
        loop_adopt(&server->loops[server->next_loop++ % server->loop_count], accepted);
    }
}

static void do_housekeeping(Server *server)
{
    Nanos now = clock_now();
    log_writer_flush(&server->shared.log_writer);
    if (now - server->trimmed < SPARE_MEMORY_LIFE)
        return;
    server->trimmed = now;
    budget_trim(&server->shared.service.budget, now - SPARE_MEMORY_LIFE);
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* Waits for a signal, or for a client if `listener` is not -1. Returns whether it was a signal. */
static bool await(const Server *server, int listener, int milliseconds)
{
    struct pollfd sources[] = {{server->signals, POLLIN, 0}, {listener, POLLIN, 0}};
    struct signalfd_siginfo signal;
    return poll(sources, COUNT_OF(sources), milliseconds) > 0 && sources[0].revents &&
           read(server->signals, &signal, sizeof signal) > 0;
}

static void serve(Server *server)
{
    /* While crowded the listener stays ready, and polling it would spin. */
    for (bool crowded = false; !await(server, crowded ? -1 : server->admission.listener,
                                      crowded ? CROWDED_PAUSE_MILLISECONDS : TICK_MILLISECONDS);) {
        crowded = accept_clients(server);
        atomic_store(&server->shared.crowded, crowded);
        do_housekeeping(server);
    }
}

/*
 * A request may take one timeout each to wait, to run and to be read. After three, or at a second
 * signal, what is left is cut off.
 */
static void drain(Server *server)
{
    Shared *shared = &server->shared;
    Nanos deadline = clock_now() + 3 * shared->service.settings.limits.timeout;
    accept_clients(server);
    close(server->admission.listener);
    atomic_store(&shared->stage, DRAINING);
    while (atomic_load(&shared->service.metrics.connections) > 0) {
        if (await(server, -1, 5) || clock_now() > deadline)
            atomic_store(&shared->stage, ABANDONING);
        do_housekeeping(server);
    }
    atomic_store(&shared->stage, STOPPED);
}

/* Blocked signals reach a signalfd even in process 1, which has no default handlers. */
static int take_signals(void)
{
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGTERM);
    sigaddset(&endings, SIGINT);
    signal(SIGPIPE, SIG_IGN);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    return signalfd(-1, &endings, SFD_CLOEXEC);
}

static bool start_listening(Admission *admission, const ServerOptions *options)
{
    unsigned wanted = options->max_connections;
    admission_set_limits(admission, wanted ? wanted : DEFAULT_MAX_CONNECTIONS, options->threads);
    if (admission->limit < wanted) {
        fprintf(stderr,
                "mazed: cannot hold %u connections: the limit on open files (ulimit -n) leaves "
                "room for %u\n",
                wanted, admission->limit);
        return false;
    }
    const char *reason = "";
    admission->listener = address_listen(options->host, options->port, &reason);
    if (admission->listener < 0) {
        fprintf(stderr, "mazed: cannot listen on %s port %u: %s\n",
                text_excerpt(text_of(options->host)).text, options->port, reason);
        return false;
    }
    /*
     * The deadlines in client.c are stricter, but cannot reach data that a closed socket has left.
     */
    tcp_bound_send_queues(admission->listener,
                          MAX(2 * options->settings.limits.timeout, LEAST_KERNEL_TIMEOUT));
    return true;
}

static bool start_threads(Server *server, unsigned count)
{
    Service *service = &server->shared.service;
    if (!log_writer_start(&server->shared.log_writer, &service->metrics.log_lines_dropped))
        return false;
    server->loops = calloc(count, sizeof(Loop));
    while (server->loops && server->loop_count < count &&
           loop_start(&server->loops[server->loop_count], &server->shared))
        server->loop_count++;
    return server->loop_count == count &&
           workers_start(&server->shared.workers, count, service->budget.limit / 16,
                         &service->metrics);
}

int server_run(const ServerOptions *options)
{
    static Server server; /* threads may outlive a failed start */
    server.signals = take_signals();
    if (!start_listening(&server.admission, options))
        return 1;
    service_init(&server.shared.service, options->settings);
    server.shared.log = options->log;
    if (server.signals < 0 || !start_threads(&server, options->threads)) {
        fprintf(stderr, "mazed: cannot start %u threads: %s\n", options->threads, strerror(errno));
        return 1;
    }

    char url[96];
    address_url(server.admission.listener, url, sizeof url);
    fprintf(stderr, "mazed %s is listening. Open %s/ or try: curl '%s/maze?w=18&h=10&seed=5'\n",
            PACKAGE_VERSION, url, url);
    serve(&server);
    drain(&server);

    workers_stop(&server.shared.workers);
    for (unsigned i = 0; i < server.loop_count; i++)
        loop_join(&server.loops[i]);
    free(server.loops);
    log_writer_stop(&server.shared.log_writer);
    service_destroy(&server.shared.service);
    return 0;
}
