#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Empty while there is none. It is here so that a signal handler can remove it. */
static char temporary[PATH_MAX];

static void end_by_signal(int number)
{
    unlink(temporary);
    /* Process 1 of a container cannot be ended by a signal that it does not handle. */
    signal(number, SIG_DFL);
    raise(number);
    _exit(128 + number);
}

static void handle_signals(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    struct sigaction ending = {.sa_handler = end_by_signal, .sa_flags = SA_NODEFER}, before;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &ending, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static mode_t mode_for_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Beside the target, since only there can a rename replace it in one step. */
static bool open_temporary(Output *output, mode_t mode)
{
    const char *slash = strrchr(output->target, '/');
    int folder = slash ? (int)(slash + 1 - output->target) : 0;
    snprintf(temporary, sizeof temporary, "%.*s.mazed-XXXXXX", folder, output->target);
    output->descriptor = mkostemp(temporary, O_CLOEXEC);
    if (output->descriptor < 0) {
        temporary[0] = '\0';
        return false;
    }
    /* Some file systems have no modes, and the file is no worse for that. */
    fchmod(output->descriptor, mode);
    return true;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat own;
    return fstat(STDOUT_FILENO, &own) == 0 && own.st_dev == file->st_dev &&
           own.st_ino == file->st_ino;
}

bool output_open(Output *output, const char *path)
{
    *output = (Output){STDOUT_FILENO, NULL};
    handle_signals();
    if (!path || strcmp(path, "-") == 0)
        return true;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && is_standard_output(&old))
        return true;
    /* A device or a pipe is written to, not replaced. */
    if (exists && !S_ISREG(old.st_mode)) {
        output->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return output->descriptor >= 0;
    }
    if (exists && access(path, W_OK) != 0)
        return false;
    output->target = exists ? realpath(path, NULL) : strdup(path);
    return output->target &&
           open_temporary(output, exists ? old.st_mode & 0777 : mode_for_new_file());
}

bool output_write(const Output *output, Text bytes)
{
    while (bytes.size) {
        ssize_t written = write(output->descriptor, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR)
            return false;
        bytes = text_from(bytes, (size_t)MAX(written, 0));
    }
    return true;
}

bool output_commit(Output *output)
{
    if (!output->target)
        return true;
    bool closed = close(output->descriptor) == 0;
    output->descriptor = -1;
    if (!closed || rename(temporary, output->target) != 0)
        return false;
    temporary[0] = '\0';
    return true;
}

void output_close(Output *output)
{
    if (output->descriptor > STDERR_FILENO)
        close(output->descriptor);
    if (temporary[0])
        unlink(temporary);
    free(output->target);
}
