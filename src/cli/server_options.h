/* The flags and the environment of the service. */
#pragma once

#include "http/server.h"

typedef enum { ACTION_SERVE, ACTION_HEALTHCHECK, ACTION_VERSION, ACTION_HELP } Action;

typedef struct {
    Action action;
    ServerOptions server;
    char error[256]; /* one line */
} ServeArguments;

/* As for main, the first argument is a name, and is skipped. On failure, `error` says why. */
bool server_options_parse(int argc, char **argv, ServeArguments *options);

/* Lists the flags on standard output. */
void server_options_print_help(void);
