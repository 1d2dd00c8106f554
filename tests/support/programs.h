/* Other programs, as independent judges. */
#pragma once

#include "support/api.h"

/* Runs a shell command with `input` on its standard input. Asserts that it succeeds. */
Text run_command(const char *command, Text input);

/* What the command prints, given the body of a reply that must be a 200. */
static inline const char *read_with(const char *command, Reply file)
{
    cr_assert_eq(file.status, 200, "%s", file.body);
    return run_command(command, reply_text(file)).data;
}
