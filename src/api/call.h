/* One request and its response, as plain data. Nothing here knows of a socket. */
#pragma once

#include "api/response.h"
#include "api/service.h"
#include "engine/job.h"

typedef struct {
    Text method, target; /* the target as it was sent: the path, and the query after a ? */
    Text body;
    Text accept_encoding, if_none_match, origin;
    bool is_http_1_0; /* which has no chunks, and so no way to mark a stream's end */
} Request;

/* What has been compressed of a stream so far. */
typedef struct {
    bool has_begun;
    uint32_t checksum, size;
} GzipStream;

typedef struct {
    Service *service;
    Request request;
    RouteId route;
    atomic_bool cancelled;
    Pacer *pacer; /* may be NULL */

    Progress progress; /* of a stream */
    GzipStream gzip;

    /* These are large, so call_begin clears only what it must. */
    Response response;
    Task task;
    Task lasting; /* for what a stream keeps between its parts */
} Call;

static inline void call_begin(Call *call, Service *service)
{
    memset(call, 0, offsetof(Call, response));
    call->service = service;
    response_reset(&call->response);
    task_begin(&call->task, &service->budget);
    task_begin(&call->lasting, &service->budget);
}

static inline void call_end(Call *call)
{
    task_end(&call->task);
    task_end(&call->lasting);
}
