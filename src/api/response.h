/* A reply, as plain data. */
#pragma once

#include "base/error.h"
#include "base/text.h"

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
    /* The body is part of a stream: run the call again for the next, or for a problem. */
    bool continues;
    bool is_compressed; /* the route has done that itself */

    char header_text[3072]; /* holds the values that are not constants */
    size_t header_text_size;
} Response;

/* A 200 of JSON, with no headers and no body. */
void response_reset(Response *response);

/* The value must outlive the response. */
void response_add(Response *response, const char *name, const char *value);

/* Copies the value, with anything but printable ASCII replaced; drops it if there is no room. */
void response_add_copy(Response *response, const char *name, Text value);
