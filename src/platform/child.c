/*
 * The engine may be one library of many in a program with threads, so it cannot fork, handle a
 * signal or change anything of the whole process.
 *
 * - posix_spawn starts the child. It cannot confine it, but a child inherits the confinement of
 *   the thread that starts it. So a thread is made for that alone, and confines itself first.
 * - Nor can it set limits. They are set from outside, before the child is given any input.
 * - The child's streams are sockets, since writing to a pipe whose reader has died raises SIGPIPE.
 * - The child gets none of the host's environment, and none of its open files.
 */
#include "platform/child.h"

#include "platform/confine.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define MILLISECONDS_BETWEEN_CHECKS 20
#define MOST_COMPLAINT_BYTES ((size_t)1 << 20)

enum { OURS, THEIRS };

typedef struct {
    Child *child;
    char path[PATH_MAX];
    int data[2],
        errors[2]; /* pairs of sockets: its standard input and output; its standard error */
    pid_t pid;     /* 0 unless it is yet to be reaped */
} Process;

/* Folders that are not absolute would depend on where the host happens to be. */
static bool find_program(const char *name, char path[PATH_MAX])
{
    const char *folders = secure_getenv("PATH");
    for (Text rest = text_of(folders ? folders : "/usr/local/bin:/usr/bin:/bin"); rest.size;) {
        Text folder = text_split(&rest, ':');
        int length = snprintf(path, PATH_MAX, "%.*s/%s", (int)folder.size, folder.data, name);
        if (text_starts_with(folder, TEXT("/")) && length < PATH_MAX && access(path, X_OK) == 0)
            return true;
    }
    return false;
}

bool child_is_installed(const char *name)
{
    char path[PATH_MAX];
    return find_program(name, path);
}

static void *confine_and_spawn(void *argument)
{
    /* Every thread's stack and heap counts as memory, so the libraries are told to make few. */
    static char *const environment[] = {"RAYON_NUM_THREADS=1", "MALLOC_ARENA_MAX=1",
                                        "GIO_USE_VFS=local", NULL};
    Process *process = argument;
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    confine_thread(process->path);
    if (posix_spawn_file_actions_adddup2(&files, process->data[THEIRS], STDIN_FILENO) ||
        posix_spawn_file_actions_adddup2(&files, process->data[THEIRS], STDOUT_FILENO) ||
        posix_spawn_file_actions_adddup2(&files, process->errors[THEIRS], STDERR_FILENO) ||
        posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1) ||
        posix_spawn(&process->pid, process->path, &files, &attributes,
                    (char *const *)process->child->arguments, environment))
        process->pid = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return NULL;
}

/* The thread takes no signals, since a handler of the host's would find itself confined. */
static bool spawn(Process *process)
{
    pthread_t thread = 0;
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    bool has_thread = pthread_create(&thread, NULL, confine_and_spawn, process) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (has_thread)
        pthread_join(thread, NULL);
    return process->pid != 0;
}

/* A child that has ended already needs no limit. */
static bool lower_limit(pid_t pid, int resource, rlim_t most)
{
    struct rlimit limit;
    if (prlimit(pid, (unsigned)resource, NULL, &limit) != 0)
        return errno == ESRCH;
    limit.rlim_cur = limit.rlim_max = MIN(limit.rlim_cur, most);
    return prlimit(pid, (unsigned)resource, &limit, NULL) == 0 || errno == ESRCH;
}

/* The limit on time is for a child that outlives this process. */
static bool set_limits(const Process *process, Nanos deadline)
{
    Nanos seconds = MAX(deadline - clock_now(), 0) / SECOND + 2;
    return lower_limit(process->pid, RLIMIT_DATA, process->child->memory) &&
           lower_limit(process->pid, RLIMIT_CORE, 0) &&
           (deadline == NEVER || lower_limit(process->pid, RLIMIT_CPU, (rlim_t)seconds));
}

static void feed(int socket, Text *rest)
{
    ssize_t sent = send(socket, rest->data, rest->size, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0 || errno != EAGAIN)
        *rest = text_from(*rest, sent < 0 ? rest->size : (size_t)sent);
}

/* Appends what has come, up to a size of `most`. At the end of the stream, stops watching it. */
static void drain(struct pollfd *stream, Buffer *buffer, size_t most)
{
    char block[1 << 15];
    ssize_t size = recv(stream->fd, block, sizeof block, MSG_DONTWAIT);
    if (size > 0)
        buffer_append(buffer, block, MIN((size_t)size, most - buffer->size));
    else if (size == 0 || errno != EAGAIN)
        stream->fd = -1;
}

static void converse(Process *process, Task *task)
{
    Child *child = process->child;
    Text rest = child->input;
    struct pollfd streams[] = {{process->data[OURS], POLLIN | POLLOUT},
                               {process->errors[OURS], POLLIN}};
    while ((streams[0].fd >= 0 || streams[1].fd >= 0) && task_continue(task)) {
        /* The streams may never end if the host has forked, and so holds copies of them. */
        if (poll(streams, COUNT_OF(streams), MILLISECONDS_BETWEEN_CHECKS) == 0) {
            if (!process->pid)
                break;
            process->pid = waitpid(process->pid, NULL, WNOHANG) ? 0 : process->pid;
        }
        if (streams[0].revents & POLLOUT) {
            feed(streams[0].fd, &rest);
            if (!rest.size) {
                shutdown(streams[0].fd, SHUT_WR);
                streams[0].events = POLLIN;
            }
        }
        if (streams[0].revents)
            drain(&streams[0], &child->output, SIZE_MAX);
        if (streams[1].revents)
            drain(&streams[1], &child->complaints, MOST_COMPLAINT_BYTES);
    }
}

/* It is killed only while it is still our child, since after that its id may be another's. */
static void reap(pid_t pid)
{
    if (!pid || waitpid(pid, NULL, WNOHANG) != 0)
        return;
    kill(pid, SIGKILL);
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR)
        continue;
}

static void close_ends(const Process *process, size_t side)
{
    if (process->data[side] >= 0)
        close(process->data[side]);
    if (process->errors[side] >= 0)
        close(process->errors[side]);
}

static void run(Process *process, Task *task)
{
    const char *name = process->child->arguments[0];
    bool started = find_program(name, process->path) &&
                   socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, process->data) == 0 &&
                   socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, process->errors) == 0 &&
                   spawn(process) && set_limits(process, task->deadline);
    close_ends(process, THEIRS);
    if (started)
        converse(process, task);
    else
        task_report(task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                    "%s could not be started.", name);
    reap(process->pid);
    close_ends(process, OURS);
}

bool child_run(Child *child)
{
    Task *task = child->output.task, charged;
    Process process = {child, .data = {-1, -1}, .errors = {-1, -1}};
    task_begin_part(&charged, task);
    /* A scheduler counts only this thread's time, so it is told that the work is heavy. */
    if (task_expect_slow(task) && task_expect_work(task, 100 * MILLISECOND) &&
        task_charge(&charged, child->memory))
        run(&process, task);
    return task_end_part(&charged, task);
}
