/* Runs another program on untrusted bytes, within a task's deadline and memory. Linux only. */
#pragma once

#include "base/buffer.h"

typedef struct {
    const char *const *arguments; /* end with NULL; the first is a name to find on the PATH */
    Text input;
    size_t memory; /* the most that it may allocate, which the task is charged while it runs */

    Buffer output;
    Buffer complaints; /* its standard error, up to a limit */
} Child;

bool child_is_installed(const char *name);

/*
 * Begin with the task in both buffers. False only if the task has failed. There is no exit status,
 * since a host program may ignore SIGCHLD or reap every child itself: judge by what it wrote.
 */
bool child_run(Child *child);
