#pragma once

#include "api/service.h"
#include "http/access_log.h"
#include "http/workers.h"

typedef enum { SERVING, DRAINING, ABANDONING, STOPPED } Stage;

/* What the threads of a server share. */
typedef struct {
    Service service;
    Workers workers;
    LogFormat log;
    _Atomic Stage stage;
    atomic_bool crowded; /* new clients are waiting for a connection to close */
} Shared;
