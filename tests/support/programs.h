/* Other programs, as independent judges. */
#pragma once

#include "support/api.h"

/* Runs a shell command with `input` on its standard input. Asserts that it succeeds. */
Text run_command(const char *command, Text input);
