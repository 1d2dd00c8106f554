/* The command line and the environment. */
#pragma once

#include "http/server.h"

typedef enum { ACTION_SERVE, ACTION_HEALTHCHECK, ACTION_VERSION, ACTION_HELP } Action;

typedef struct {
    Action action;
    ServerOptions server;
    char error[256]; /* one line */
} Options;

bool options_parse(int argc, char **argv, Options *options);
void options_print_help(void);

/* The CPUs that the process may use. `root` is put before the paths of /proc and /sys. */
unsigned cpus_available(const char *root);
