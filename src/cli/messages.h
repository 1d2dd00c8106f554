/* All that a command says on standard error. Only the main thread may call these. */
#pragma once

#include "engine/commands/commands.h"

#include <stdlib.h>

/* Beside EXIT_SUCCESS and EXIT_FAILURE: the arguments or the input are at fault. */
#define EXIT_REFUSED 2

/* Prints one line, with control characters made visible, and returns `status`. */
int say(int status, const char *format, ...) PRINTF_LIKE(2);

/* Prints the error with its remedy, and returns the exit status. `file` may be NULL. */
int say_error(const Command *command, const char *file, const Error *error);

/* Prints the task's warnings, but for those in `said`, which then has them too. */
void say_warnings(const Task *task, Task *said);

/* Keeps one line up to date, once a batch has taken long enough to need it. */
void say_progress(const Progress *progress);
void clear_progress(void);
