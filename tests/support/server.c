#include "support/server.h"

#include "http/tcp.h"

#include <curl/curl.h>
#include <errno.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

TestServer server_start(const char *options)
{
    int greeting[2];
    const char *command = test_format("exec '%s' --port 0 %s", MAZED_PROGRAM, options);
    cr_assert_eq(pipe(greeting), 0);
    TestServer server = {.log = memfd_create("log", 0)};
    server.pid = fork();
    if (server.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(server.log, STDOUT_FILENO);
        dup2(greeting[1], STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    close(greeting[1]);
    char line[512] = "";
    cr_assert_gt(read(greeting[0], line, sizeof line - 1), 0);
    const char *url = strstr(line, "http://");
    cr_assert_not_null(url, "%s", line);
    server.url = test_format("%.*s", (int)(strchr(url + strlen("http://"), '/') - url), url);
    server.port = (unsigned)strtoul(strrchr(server.url, ':') + 1, NULL, 10);
    return server;
}

static const char *read_all(int source)
{
    Buffer text = {.task = test_task()};
    char block[65536];
    ssize_t size = 0;
    while ((size = read(source, block, sizeof block)) > 0)
        buffer_append(&text, block, (size_t)size);
    cr_assert(size == 0 || errno == ECONNRESET, "the connection was never closed");
    close(source);
    return buffer_string(&text);
}

const char *server_stop(TestServer *server)
{
    int status = -1;
    kill(server->pid, SIGTERM);
    waitpid(server->pid, &status, 0);
    cr_assert_eq(status, 0);
    lseek(server->log, 0, SEEK_SET);
    return read_all(server->log);
}

static size_t collect(char *bytes, size_t size, size_t count, void *buffer)
{
    buffer_append(buffer, bytes, size * count);
    return size * count;
}

Reply http_send(const TestServer *server, const char *target, Extras extras)
{
    Buffer body = {.task = test_task()}, headers = {.task = test_task()};
    struct curl_slist *list = extras.header ? curl_slist_append(NULL, extras.header) : NULL;
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, test_format("%s%s", server->url, target));
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, 60L);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, list);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, extras.method);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &body);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &headers);
    if (extras.body.data) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, extras.body.data);
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE, (long)extras.body.size);
    }
    long status = 0;
    if (curl_easy_perform(curl) == CURLE_OK)
        curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(list);
    Reply reply = {(unsigned)status,        NULL, buffer_string(&body), body.size,
                   buffer_string(&headers), 1};
    reply.type = reply_header(reply, "Content-Type");
    return reply;
}

Reply http_get(const TestServer *server, const char *target)
{
    return http_send(server, target, (Extras){0});
}

void await_metric(const TestServer *server, const char *name, long value)
{
    const char *line = test_format("\n%s %ld\n", name, value);
    for (Nanos until = clock_now() + 10 * SECOND; !strstr(http_get(server, "/metrics").body, line);
         usleep(10000))
        cr_assert_lt(clock_now(), until, "never saw%s", line);
}

static int connect_and_send(int client, const TestServer *server, const char *text)
{
    struct sockaddr_in address = {
        AF_INET, htons((uint16_t)server->port), {htonl(INADDR_LOOPBACK)}, {0}};
    struct timeval patience = {.tv_sec = 20};
    setsockopt(client, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(client, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    cr_assert_eq(connect(client, (struct sockaddr *)&address, sizeof address), 0);
    cr_assert_eq(send(client, text, strlen(text), MSG_NOSIGNAL), (ssize_t)strlen(text));
    return client;
}

int raw_open(const TestServer *server, const char *text)
{
    return connect_and_send(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), server, text);
}

int raw_open_narrow(const TestServer *server, const char *text)
{
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(client, SOL_SOCKET, SO_RCVBUF, &(int){4096}, sizeof(int));
    return connect_and_send(client, server, text);
}

const char *raw_finish(int socket)
{
    return read_all(socket);
}

void raw_reset(int socket)
{
    tcp_reset_on_close(socket, true);
    close(socket);
}
