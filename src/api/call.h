/* One request and its response, as plain data. Nothing here knows of a socket. */
#pragma once

#include "api/gzip_stream.h"
#include "api/problem_response.h"
#include "api/response.h"
#include "api/service.h"
#include "library/result.h"

typedef struct {
    Text method, target; /* the target as it was sent: the path, and the query after a ? */
    Text body;
    Text accept_encoding, if_none_match, origin;
    const Message *body_warning; /* from receiving the body, and lasts as long; may be NULL */
    bool is_http_1_0;            /* which has no chunks, and so no way to mark a stream's end */
} Request;

typedef struct {
    Service *service;
    Request request;
    RouteId route;
    const FileFormat *stream_format; /* of the parts that have been sent */
    GzipStream gzip;

    /* These are large, so call_begin clears only what it must. */
    Response response;
    mazed_result result; /* its task serves the service's own routes too */
} Call;

static inline void call_begin(Call *call, Service *service)
{
    memset(call, 0, offsetof(Call, response));
    call->service = service;
    response_reset(&call->response);
    result_begin(&call->result, &service->budget, service->settings.limits);
    call->result.options.advisor = advice_for_http;
}

static inline void call_end(Call *call)
{
    result_end(&call->result);
}
