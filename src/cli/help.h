/* --help, from the tables of commands, parameters and settings. */
#pragma once

#include "engine/commands/commands.h"

void help_print_overview(void);

/* The shell's completion reads the lines that begin with two spaces and "name=". */
void help_print_command(Task *task, const Command *command);
