/* A request's headers and body, as they arrive. */
#pragma once

#include "api/call.h"

#include <microhttpd.h>

typedef struct {
    Task task; /* its error is the reason to refuse the request */
    Buffer body;
    uint64_t declared, received;
    size_t limit;
    Text request_id;
} Upload;

void upload_begin(Upload *upload, Service *service);
void upload_end(Upload *upload);

/* Fills in the request from the headers. False if it is to be refused without reading its body. */
bool upload_take_headers(Upload *upload, struct MHD_Connection *connection, Request *request);

/*
 * After an error the rest is read and dropped, since many clients cannot see a reply until they
 * have sent everything. False once even that has gone on too long.
 */
bool upload_take(Upload *upload, const char *bytes, size_t size);
