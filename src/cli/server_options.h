/* The flags and the environment of the service. */
#pragma once

#include "http/server.h"

typedef enum { ACTION_SERVE, ACTION_HEALTHCHECK, ACTION_VERSION, ACTION_HELP } Action;

typedef struct {
    Action action;
    ServerOptions server;
    char error[256]; /* one line */
} Options;

/* As for main, the first argument is a name, and is skipped. On failure, `error` says why. */
bool options_parse(int argc, char **argv, Options *options);

/* Lists the flags on standard output. */
void options_print_help(void);
