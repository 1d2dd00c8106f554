/* What the engine can do. Each front end offers all of these, under these names. */
#pragma once

#include "engine/job.h"

typedef enum {
    COMMAND_MAZE,
    COMMAND_MAZES,
    COMMAND_SOLVE,
    COMMAND_VERIFY,
    COMMAND_ALGORITHMS,
    COMMAND_COUNT
} CommandId;

typedef struct {
    const char *name;
    unsigned scope;
    bool needs_body;
    const char *body; /* what it is, as a noun; NULL if the command takes none */
    bool (*run)(Job *job);
    /* The choices of `format`, up to one without a name. NULL if the output is always JSON. */
    const FileFormat *(*format)(size_t index);
    ParamId format_param;
    const char *summary;
} Command;

extern const Command commands[COMMAND_COUNT];

/* NULL if there is none. */
const Command *command_named(const char *name);

/* A job for this command, with no parameters and no body yet. */
Job command_begin(const Command *command, Task *task, const Limits *limits, Progress *progress);

/* The format that these parameters choose. */
const FileFormat *command_format(const Command *command, const Params *params);

/* Returns whether the task is still sound. */
bool command_run(const Command *command, Job *job);
