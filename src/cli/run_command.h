/* The program as a command, as opposed to a service. */
#pragma once

#include "engine/commands/commands.h"

/* Runs a command with the words that follow its name, and returns the exit status. */
int cli_run(const Command *command, int count, char **words);
