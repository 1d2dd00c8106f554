/* The words after a command's name. */
#pragma once

#include "engine/commands/commands.h"

typedef struct {
    Params params;
    Buffer query;                         /* the same, as the library takes them */
    const char *input, *output, *queries; /* as they were typed, or NULL */
    bool wants_help;
} Arguments;

/* Also chooses the format by the output's extension. All that fails here fails the task. */
bool arguments_parse(Task *task, const Command *command, int count, char **words,
                     Arguments *arguments);

/* Parses it at once, so that a mistake is reported before any file is read. */
bool arguments_add(Arguments *arguments, Text name, Text value);
