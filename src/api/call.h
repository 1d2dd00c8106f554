/* One request and its response, as plain data. Nothing here knows of a socket. */
#pragma once

#include "api/service.h"

typedef struct {
    Text method, target; /* the target as it was sent: the path, and the query after a ? */
    Text body;
    Text accept_encoding, if_none_match, origin;
} Request;

typedef struct {
    const char *name, *value;
} Header;

typedef struct {
    unsigned status;
    ErrorCode error;
    const char *content_type; /* NULL without a body */
    Header headers[24];
    size_t header_count;
    Text body;
    bool
        continues; /* the body is part of a stream: run the call again for the next, or a problem */

    char header_text[1536]; /* holds the values that are not constants */
    size_t header_text_size;
    char problem_text[1536];
} Response;

typedef enum { PHASE_GENERATE, PHASE_READ, PHASE_SOLVE, PHASE_WRITE, PHASE_COUNT } Phase;

typedef struct {
    Service *service;
    Request request;
    Response response;
    size_t route; /* its row; the end row if there is none */
    atomic_bool cancelled;

    Task task;
    Nanos phase_began, phases[PHASE_COUNT];
    uint64_t stream_seed, streamed; /* how far a stream has come */
} Call;

void call_begin(Call *call, Service *service);
void call_end(Call *call);

/*
 * Fills in the response. A `quick` run may instead return false, having found that the work is too
 * large for an event loop; it leaves no trace, and the call is then run again without `quick`.
 */
bool call_run(Call *call, bool quick);

/* Fills in the response with a problem that arose before the call could run. */
void call_refuse(Call *call, const Error *error);

/* Counts the time since the last phase ended towards this one. */
void call_end_phase(Call *call, Phase phase);

/* The value must outlive the response. */
void response_add(Response *response, const char *name, const char *value);

/* Copies the value, with anything but printable ASCII replaced; drops it if there is no room. */
void response_add_copy(Response *response, const char *name, Text value);
