/* The HTTP service. */
#pragma once

#include "api/service.h"
#include "http/access_log.h"

typedef struct {
    const char *host;
    unsigned port; /* 0 for any that is free */
    unsigned threads;
    LogFormat log;
    Settings settings;
    unsigned max_connections; /* 0 for the default, or what the descriptors allow */
} ServerOptions;

/* Serves until SIGTERM or SIGINT, then finishes what is in flight. Returns the exit status. */
int server_run(const ServerOptions *options);

/* Asks a running server for /healthz. Returns the exit status. */
int server_check_health(const ServerOptions *options);
