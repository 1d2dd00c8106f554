/* What the threads of a server share. */
#pragma once

#include "api/service.h"
#include "http/access_log.h"
#include "http/workers.h"

typedef enum {
    SERVING,
    DRAINING,   /* not listening, but finishing what is in flight */
    ABANDONING, /* cutting off the rest */
    STOPPED
} Stage;

typedef struct {
    Service service;
    Workers workers;
    LogFormat log;
    LogWriter log_writer;
    _Atomic Stage stage;
    atomic_bool crowded; /* new clients are waiting for a connection to close */
} Shared;
